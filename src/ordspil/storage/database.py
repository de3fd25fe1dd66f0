"""Transactions and migrations, alike on SQLite and PostgreSQL."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, column, exc, func, inspect, select, table

from ordspil.errors import BadInput
from ordspil.storage import connections
from ordspil.storage.sqlite import FileIsGone, SqliteFile

FIRST_RELEASE = "0002"
"""The revision of release 1.0.0."""

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x6F72_6473_7069_6C  # "ordspil"
_REVISION = table("alembic_version", column("version_num"))
_WARN_EVERY_SECONDS = 10
_BRIEF_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The database is down, full or busy. The same request may succeed later."""


class Busy(Unavailable):
    """The database answers, but too much is waiting for it."""


class Conflict(Exception):
    """Another transaction came first, and this one stored nothing."""


class Database:
    def __init__(self, url: str | None, *, create: bool = True) -> None:
        """`url` is a SQLAlchemy URL; None is the SQLite file in the data folder."""
        self.url = connections.read_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.file = SqliteFile(self.url, create=create) if self.is_sqlite else None
        self._is_open = False
        """Once it is, no statement takes long. A migration, a backup and a copy may."""
        self._engine = (
            self.file.engine()
            if self.file
            else connections.postgres_engine(self.url, lambda: self._is_open)
        )
        self.written_at = -inf
        self.failed_at = -inf
        """By the monotonic clock, as is `written_at`."""
        self.is_in_doubt = False
        """Set by a failure, until `health` has seen the database take a large write."""
        # SQLite has one writer. A semaphore wakes threads sooner than its busy handler does.
        self._writers = threading.Semaphore(1 if self.is_sqlite else connections.CONNECTIONS)
        self._forbidden_thread: int | None = None
        self._warned_at = -inf

    @classmethod
    def open(cls, url: str | None, *, needs: str | None = None) -> "Database":
        """A database that is ready for use. Raises BadInput with what to do if it cannot be.

        A server migrates it. A command names the revision that it `needs`, and migrates only an
        empty one: older servers may be using it, and could not start again.
        """
        database = cls(url)
        try:
            if needs is None or not database.has_reached(needs):
                with database.write() as connection:
                    if needs is None or database.revision(connection) is None:
                        database.migrate(connection, needs)
        except BadInput:
            database.close()
            raise
        except Unavailable as error:
            database.close()
            raise BadInput(
                f"cannot use the database {database}: {error}."
                " Mend that, or name another with --database"
            ) from error
        if database.file:
            database.file.pin()
        database._is_open = True
        return database

    def __str__(self) -> str:
        """Where the database is, without its password."""
        if self.is_sqlite:
            return str(self.url.database)
        return self.url.set(drivername="postgresql", query={}).render_as_string()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement stands alone."""
        if threading.get_ident() == self._forbidden_thread:
            raise RuntimeError("the event loop must not wait for the database")
        try:
            with self._engine.connect() as connection:
                yield connection
        except exc.IntegrityError as error:
            raise Conflict from error
        except exc.DataError:
            raise  # A value that no database would take is a fault here, and no outage.
        except (exc.DBAPIError, exc.TimeoutError, FileIsGone) as error:
            raise self.unavailable(getattr(error, "orig", error)) from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection that sees the database as it was at one instant, and blocks no writer."""
        with self.read() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, on disk by the time the block is left."""
        asked_at = time.monotonic()
        if not self._writers.acquire(timeout=connections.WAIT_SECONDS):
            raise self.unavailable("it is too busy")
        try:
            # Having waited out another writer's time limit, do not begin a second.
            if self.failed_at - asked_at > _BRIEF_SECONDS:
                raise Unavailable("it has just failed")
            with self.read() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
                try:
                    yield connection
                except exc.InternalError:
                    # As when it is read-only: a new connection may reach the new primary.
                    connection.invalidate()
                    raise
                if self.file:
                    self.file.check()
                connection.commit()
        finally:
            self._writers.release()
        self.written_at = time.monotonic()

    def take_turns(self, transaction: Connection, subject: str) -> None:
        """Wait for other transactions on the same subject to end. SQLite's all take turns."""
        if not self.is_sqlite:
            transaction.execute(select(func.pg_advisory_xact_lock(func.hashtext(subject))))

    def driver_arguments(self) -> dict[str, Any]:
        """What psycopg needs to make a connection outside the pool."""
        arguments = self._engine.dialect.create_connect_args(self.url)[1]
        return {name: value for name, value in arguments.items() if name != "context"}

    def revision(self, connection: Connection) -> str | None:
        """The last migration applied, if any. Raises BadInput for one of a later version."""
        if not inspect(connection).has_table(_REVISION.name):
            return None
        revision: str | None = connection.scalar(select(_REVISION))
        if revision is not None and revision not in _revisions():
            raise BadInput(f"{self} was written by a newer Ordspil: upgrade this one")
        return revision

    def migrate(self, transaction: Connection, revision: str | None = None) -> None:
        """Bring the schema up to a revision, or the last. Servers that start together queue."""
        if not self.is_sqlite:
            transaction.exec_driver_sql("SET LOCAL lock_timeout = 0")
            transaction.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        wanted = revision or latest_revision()
        if self.revision(transaction) == wanted:
            return
        from alembic import command, config  # Slow to import, and rarely needed.

        settings = config.Config(attributes={"connection": transaction})
        settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, wanted)

    @contextmanager
    def kept_from_this_thread(self) -> Iterator[None]:
        """For the event loop: a use on it would stall every request, so it is an error."""
        self._forbidden_thread = threading.get_ident()
        try:
            yield
        finally:
            self._forbidden_thread = None

    def has_reached(self, needed: str) -> bool:
        """False if it is empty. Raises BadInput if it is an older release's."""
        with self.read() as connection:
            revision = self.revision(connection)
        if revision is not None and revision < needed:
            raise BadInput(
                f"{self} is from an older Ordspil. Start this version's server first: it migrates"
            )
        return revision is not None

    def close(self) -> None:
        self._engine.dispose()

    def unavailable(self, cause: object) -> Unavailable:
        """Note a failure, and give the error to raise."""
        # Only the driver's first line: the rest can quote what was being stored.
        line = str(cause).partition("\n")[0]
        self.failed_at, self.is_in_doubt = time.monotonic(), True
        # Until it is open, the caller reports failures.
        if self._is_open and self.failed_at - self._warned_at > _WARN_EVERY_SECONDS:
            self._warned_at = self.failed_at
            _log.warning("The database is unavailable: %s", line)
        return Unavailable(line)


def latest_revision() -> str:
    return max(_revisions())


@cache
def _revisions() -> frozenset[str]:
    """A migration's file is named for its revision, as in 0001_tables.py."""
    return frozenset(file.name[:4] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))
