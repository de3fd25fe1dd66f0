"""Reading a database URL, and making a pool of connections."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import URL, Engine, create_engine, exc, make_url

from ordspil.errors import BadInput
from ordspil.folders import default_database

CONNECTIONS = 8
WAIT_SECONDS = 3
"""For a connection or a lock, before the database counts as unavailable."""

_POSTGRES_DEFAULTS = {
    "application_name": "ordspil",
    "connect_timeout": str(WAIT_SECONDS),
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "tcp_user_timeout": "10000",
}


def read_url(text: str | None) -> URL:
    """None is the SQLite file in the data folder. An error never quotes the URL's password."""
    if not text:
        return URL.create("sqlite", database=str(default_database()))
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError) as error:
        raise BadInput("a database URL looks like sqlite:///FILE or postgresql://…") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        if "@" in f"{url.host}{url.database}":
            raise BadInput("write an @ in the database's password as %40")
        query = {**_POSTGRES_DEFAULTS, **url.query, "client_encoding": "utf8"}
        return url.set(drivername="postgresql+psycopg", query=query)
    if url.get_backend_name() != "sqlite":
        raise BadInput(f"the database must be SQLite or PostgreSQL, not {url.get_backend_name()}")
    if url.host or url.username or url.database in (None, "", ":memory:"):
        raise BadInput("a SQLite database needs a file, as in sqlite:///ordspil.sqlite3")
    return URL.create("sqlite", database=url.database)


def postgres_engine(url: URL, is_limited: Callable[[], bool]) -> Engine:
    """While `is_limited`, a statement that gets no answer in a few seconds fails."""
    try:
        from ordspil.storage import postgres

        # No ping before each use: after a restart, a background job's failure renews the pool.
        return postgres.set_up(pooled_engine(url, pool_recycle=300), is_limited)
    except ImportError as error:
        raise BadInput(
            "PostgreSQL needs its driver: install the extra, ordspil[postgres]"
        ) from error
    except exc.ArgumentError as error:
        raise BadInput("the database URL's host or port cannot be read") from error


def pooled_engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
        **options,
    )
