"""Copying a whole database as it was at one instant: to move it, back it up or restore it."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, Row, Table, func, insert, select, tuple_

from ordspil.errors import BadInput
from ordspil.storage.database import Conflict, Database, Unavailable

Progress = Callable[[str, int], None]
"""Told a table's name and how many of its rows are copied."""

_BATCH = 2000
# Alembic's own, and what only concerns the servers that are running.
_NOT_COPIED = ("alembic_version", "presence", "signals")
# A server fills it when it starts. The copy must have the source's, which browsers subscribed with.
_REPLACED = "push_key"


def copy(source: Database, target: Database, progress: Progress) -> dict[str, int]:
    """Copy into an empty database, and count each table's rows. The source is only read.

    The target keeps all or nothing, and is read back and compared before it is committed. It gets
    the source's schema, however old, so that a backup can be taken before an upgrade.
    """
    with _explained(f"cannot copy {source} to {target}"), source.snapshot() as reading:
        revision = _revision_of(source, reading)
        with target.write() as writing:
            _check_empty(target, writing, revision)
            target.migrate(writing, revision)
            return {
                table.name: _copy_table(table, reading, writing, progress)
                for table in _tables(writing)
            }


def back_up(source: Database, file: Path, progress: Progress, *, overwrite: bool) -> int:
    """Write either kind of database to a SQLite file, and count its games.

    The file appears only when it is whole, and only its owner can read it.
    """
    with _explained(f"cannot back up {source} to {file}"):
        if file.is_dir():
            raise BadInput(f"{file} is a folder: name a file for the backup")
        if file.exists() and not overwrite:
            raise BadInput(f"{file} exists: choose another name, or add --overwrite")
        if file.exists() and source.is_sqlite and file.samefile(str(source)):
            raise BadInput(f"{file} is the database itself: choose another name")
        if Path(f"{file}-wal").exists():
            raise BadInput(f"{file} is a database in use: choose another name")
        with tempfile.TemporaryDirectory(prefix=".ordspil-backup-", dir=file.parent) as folder:
            draft = Path(folder) / "backup.sqlite3"
            draft.touch(0o600)
            games = _write_backup(source, draft, progress)
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(file)
    return games


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def _write_backup(source: Database, draft: Path, progress: Progress) -> int:
    with closing(Database(sqlite_url(draft), create=False)) as backup:
        if source.is_sqlite:
            with source.read() as connection:
                _revision_of(source, connection)
                connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        else:
            copy(source, backup, progress)
        with backup.read() as connection:
            if (verdict := connection.exec_driver_sql("PRAGMA quick_check").scalar()) != "ok":
                raise Unavailable(f"the backup is damaged: {verdict}")
            return int(connection.exec_driver_sql("SELECT count(*) FROM games").scalar_one())


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise BadInput(f"{failure}: {error}") from error
    except Conflict as error:
        raise BadInput(f"{failure}: a server is writing to the target, so stop it") from error
    except OSError as error:
        raise BadInput(f"{failure}: {error.strerror}") from error


def _revision_of(source: Database, connection: Connection) -> str:
    revision = source.revision(connection)
    if revision is None:
        raise BadInput(f"{source} is not an Ordspil database")
    return revision


def _check_empty(target: Database, connection: Connection, revision: str) -> None:
    """Tables with no rows will do, as a server leaves them that was started only to try."""
    for table in _tables(connection):
        if table.name != _REPLACED and connection.execute(select(table).limit(1)).first():
            raise BadInput(f"{target} is not empty: its table {table.name} has rows")
    if (target.revision(connection) or revision) > revision:
        raise BadInput(f"{target} has the tables of a later version: copy into a new database")


def _tables(connection: Connection) -> list[Table]:
    """Each after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name not in _NOT_COPIED]


def _copy_table(table: Table, reading: Connection, writing: Connection, progress: Progress) -> int:
    count = checksum = 0
    if table.name == _REPLACED:
        writing.execute(table.delete())
    for rows in _batches(table, reading):
        writing.execute(insert(table), [row._asdict() for row in rows])
        count += len(rows)
        checksum += _checksum(rows)
        progress(table.name, count)
    for rows in _batches(table, writing):
        checksum -= _checksum(rows)
    if checksum:
        raise Unavailable(f"the table {table.name} read back differently")
    if writing.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        writing.execute(select(func.setval(sequence, func.max(serial))))
    return count


def _batches(table: Table, connection: Connection) -> Iterator[Sequence[Row[Any]]]:
    """In the order of the key, a query at a time, so that no table need fit in memory."""
    key = list(table.primary_key)
    first = select(table).order_by(*key).limit(_BATCH)
    rows = connection.execute(first).all()
    while rows:
        yield rows
        last = tuple(getattr(rows[-1], part.name) for part in key)
        rows = connection.execute(first.where(tuple_(*key) > last)).all()


def _checksum(rows: Sequence[Row[Any]]) -> int:
    """A sum, since the two databases sort text differently."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)
