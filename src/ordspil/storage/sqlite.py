"""Connecting to a SQLite file, and noticing if it is taken away."""

import shutil
import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Engine, event

from ordspil.errors import BadInput
from ordspil.storage.connections import WAIT_SECONDS, pooled_engine

OLDEST_VERSION = (3, 24)
"""The first with INSERT … ON CONFLICT. No statement may need a later one, as RETURNING does."""


class FileIsGone(Exception):
    """SQLite would go on writing to a deleted file, and all of that would be lost."""


class SqliteFile:
    def __init__(self, url: URL, *, create: bool) -> None:
        """Without `create`, the file must exist, and connecting does not change it."""
        self.path = Path(str(url.database))
        self._url = url
        self._create = create
        self._inodes: dict[Path, int] = {}

    def engine(self) -> Engine:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise BadInput(
                f"this Python has SQLite {sqlite3.sqlite_version}, and Ordspil needs"
                f" {'.'.join(map(str, OLDEST_VERSION))}. Upgrade it, or use PostgreSQL"
            )
        try:
            if self._create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            elif not self.path.is_file():
                raise BadInput(f"there is no database at {self.path}")
        except OSError as error:
            raise BadInput(
                f"cannot use the folder {self.path.parent}: {error.strerror}."
                " Make it writable, or name another database with --database"
            ) from error
        engine = pooled_engine(self._url, connect_args={"timeout": WAIT_SECONDS})
        event.listen(engine, "do_connect", lambda *_: self.check())
        event.listen(engine, "connect", self._configure)
        return engine

    def pin(self) -> None:
        """From now on, the file and its write-ahead log must be the ones that are open."""
        file = self.path.resolve()
        found = filter(Path.exists, (file, file.with_name(f"{file.name}-wal")))
        self._inodes = {each: each.stat().st_ino for each in found}

    def check(self) -> None:
        for file, inode in self._inodes.items():
            try:
                is_same = file.stat().st_ino == inode
            except OSError:
                is_same = False
            if not is_same:
                raise FileIsGone(f"{file} has been deleted or replaced. Put it back, or restart")

    def trouble(self, needed_bytes: int) -> str | None:
        """Why a write of this size may fail, if that shows without trying."""
        try:
            self.check()
            is_full = shutil.disk_usage(self.path).free < needed_bytes
        except (FileIsGone, OSError) as error:
            return str(error)
        return "the disk is full" if is_full else None

    def _configure(self, connection: sqlite3.Connection, _: object) -> None:
        if self._create:
            _turn_to_wal(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")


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
