"""Reading a database URL, and connecting the way that SQLite and PostgreSQL each need."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from ordspil.errors import BadInput
from ordspil.folders import default_database

CONNECTIONS = 8
WAIT_SECONDS = 5
"""For a connection or a lock, before the database counts as unavailable."""

_POSTGRES_DEFAULTS = {
    "application_name": "ordspil",
    "connect_timeout": str(WAIT_SECONDS),
    "keepalives_idle": "15",
    "keepalives_interval": str(WAIT_SECONDS),
    "tcp_user_timeout": str(2000 * WAIT_SECONDS),
}
# A server that freezes in the middle of a transaction must not lock its game for ever.
_POSTGRES_SETTINGS = (
    f"SET lock_timeout = '{WAIT_SECONDS}s'; SET idle_in_transaction_session_timeout = '60s';"
    " SET default_transaction_isolation = 'read committed'"
)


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


def postgres_engine(url: URL) -> Engine:
    try:
        # No ping before each use: after a restart, a background job's failure renews the pool.
        engine = _engine(url, max_overflow=0, pool_recycle=300)
    except ImportError as error:
        raise BadInput(
            "PostgreSQL needs its driver: install the extra, ordspil[postgres]"
        ) from error
    except exc.ArgumentError as error:
        raise BadInput("the database URL's host or port cannot be read") from error
    event.listen(engine, "connect", lambda connection, _: connection.execute(_POSTGRES_SETTINGS))
    return engine


def sqlite_engine(url: URL, *, create: bool) -> Engine:
    """Without `create`, the file must exist, and connecting does not change it."""
    file = Path(str(url.database))
    try:
        if create:
            file.parent.mkdir(parents=True, exist_ok=True)
        elif not file.is_file():
            raise BadInput(f"there is no database at {file}")
    except OSError as error:
        raise BadInput(
            f"cannot use the folder {file.parent}: {error.strerror}."
            " Make it writable, or name another database with --database"
        ) from error

    def configure(connection: sqlite3.Connection, _: object) -> None:
        if create:
            _turn_to_wal(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    # The event loop reads too, and must never wait for a connection.
    engine = _engine(url, max_overflow=-1, connect_args={"timeout": WAIT_SECONDS})
    event.listen(engine, "connect", configure)
    return engine


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        pool_size=CONNECTIONS,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
        **options,
    )


def _turn_to_wal(connection: sqlite3.Connection) -> None:
    # It fails at once, without waiting, if another process is doing the same to a new file.
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if "BUSY" not in error.sqlite_errorname or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
