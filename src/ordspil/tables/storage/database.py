"""Connections, transactions and migrations, alike on SQLite and PostgreSQL."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from ordspil.errors import BadInput
from ordspil.folders import default_database

CONNECTIONS = 12
_WAIT_SECONDS = 5
_MIGRATION_LOCK = 0x6F72_6473_7069_6C  # "ordspil"

_log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The database is down, full or busy. The same request may succeed later."""


class Conflict(Exception):
    """Another transaction came first, and this one stored nothing."""


class Database:
    def __init__(self, url: str | None) -> None:
        """`url` is a SQLAlchemy URL; None is the SQLite file in the data folder."""
        self.url = read_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._engine = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        # SQLite has one writer. Threads queue better on a lock than in its sleeping busy handler.
        self._writer: AbstractContextManager[object] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        self._complained_at = -float("inf")

    @classmethod
    def open(cls, url: str | None) -> "Database":
        """A database that is ready for use. Raises BadInput with what to do if it cannot be."""
        database = cls(url)
        try:
            database.migrate()
        except Unavailable as error:
            raise BadInput(
                f"cannot use the database {database}: {error}."
                " Mend that, or name another with --database"
            ) from error
        return database

    def __str__(self) -> str:
        """Where the database is, without its password."""
        if self.is_sqlite:
            return str(self.url.database)
        return self.url.set(drivername="postgresql", query={}).render_as_string()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement stands alone."""
        try:
            with self._engine.connect() as connection:
                yield connection
        except exc.IntegrityError as error:
            raise Conflict from error
        except (exc.DBAPIError, exc.TimeoutError) as error:
            raise self._unavailable(error) from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, on disk by the time the block is left."""
        with self._writer, self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            connection.commit()

    def migrate(self) -> None:
        """Bring the schema up to date, in one transaction. Servers that start together queue."""
        from alembic import command, config, util

        settings = config.Config()
        folder = str(Path(__file__).with_name("migrations"))
        settings.set_main_option("script_location", folder.replace("%", "%%"))
        with self.write() as connection:
            if not self.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            settings.attributes["connection"] = connection
            try:
                command.upgrade(settings, "head")
            except util.CommandError as error:
                raise BadInput(
                    f"{self} was written by a newer Ordspil: upgrade this one"
                ) from error

    def close(self) -> None:
        self._engine.dispose()

    def _unavailable(self, error: exc.SQLAlchemyError) -> Unavailable:
        # Only the driver's first line: the rest can quote what was being stored.
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        if time.monotonic() - self._complained_at > 10:
            self._complained_at = time.monotonic()
            _log.warning("The database is unavailable: %s", cause)
        return Unavailable(cause)


def read_url(text: str | None) -> URL:
    if not text:
        return URL.create("sqlite", database=str(default_database()))
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError) as error:
        raise BadInput("a database URL looks like sqlite:///FILE or postgresql://…") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise BadInput(f"the database must be SQLite or PostgreSQL, not {url.get_backend_name()}")
    if url.database in (None, "", ":memory:"):
        raise BadInput("a SQLite database needs a file, as in sqlite:///ordspil.sqlite3")
    return url.set(drivername="sqlite")


def _engine(url: URL, *, pool_pre_ping: bool = False, **connect_args: object) -> Engine:
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        pool_use_lifo=True,
        pool_pre_ping=pool_pre_ping,
        hide_parameters=True,
        connect_args=connect_args,
    )


def _postgres_engine(url: URL) -> Engine:
    try:
        return _engine(
            url,
            pool_pre_ping=True,
            connect_timeout=_WAIT_SECONDS,
            tcp_user_timeout=2000 * _WAIT_SECONDS,
            client_encoding="utf8",
        )
    except ImportError as error:
        raise BadInput(
            "PostgreSQL needs its driver: install the extra, ordspil[postgres]"
        ) from error


def _sqlite_engine(url: URL) -> Engine:
    folder = Path(str(url.database)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(
            f"cannot create the folder {folder}: {error.strerror}."
            " Make it writable, or name another database with --database"
        ) from error
    engine = _engine(url, timeout=_WAIT_SECONDS)
    event.listen(engine, "connect", lambda connection, _: _configure_sqlite(connection))
    return engine


def _configure_sqlite(connection: sqlite3.Connection) -> None:
    # Turning a new file to WAL fails at once, without waiting, if another process is doing it too.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
