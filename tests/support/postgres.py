"""A real, throw-away PostgreSQL on loopback. As a program, it fails if none is installed."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from urllib.parse import quote

import psycopg

PASSWORD = "hemmelig @/%: kode"
"""With characters that a URL must escape."""

# Where packages keep the server's programs, which are seldom on PATH.
_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def find_programs():
    """The folder of initdb and postgres: ORDSPIL_POSTGRES_BIN, or a usual one, or None."""
    if chosen := os.environ.get("ORDSPIL_POSTGRES_BIN"):
        return Path(chosen)
    folders = [folder for pattern in _FOLDERS for folder in sorted(Path("/").glob(pattern))[::-1]]
    folders += [*map(Path, os.get_exec_path()), Path(sys.prefix) / "postgres" / "bin"]
    return next((folder for folder in folders if shutil.which("postgres", path=folder)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    """Keeps its port and data over restarts. Unless `durable`, it never syncs the disk."""

    def __init__(self, *, durable=False):
        self._programs = find_programs()
        if self._programs is None:
            raise RuntimeError("No PostgreSQL: run scripts/test, or set ORDSPIL_POSTGRES_BIN.")
        self._folder = Path(tempfile.mkdtemp(prefix="ordspil-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._durable = durable
        self._names = (f"games{number}" for number in count())
        self.port = None
        self.process = None

    def __enter__(self):
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
            shutil.chown(self._folder / "password", self._user)
        flags = "-U ordspil --pwfile=password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        if self._spawn("initdb", *flags.split()).wait():
            raise RuntimeError(f"initdb failed:\n{self._log}")
        self.port = free_port()
        return self.start()

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
        }
        self.process = self._spawn("postgres", *(f"--{k}={v}" for k, v in settings.items()))
        deadline = time.monotonic() + 60
        while True:
            try:
                self.run("SELECT 1")
                return self
            except psycopg.OperationalError:
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"PostgreSQL did not start:\n{self._log}") from None
                time.sleep(0.05)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def crash(self):
        """End every process at once, with nothing flushed: the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self, like=None):
        """The URL of an empty database, or of a copy of the one whose URL is `like`."""
        name, template = next(self._names), like.rpartition("/")[2] if like else "template1"
        self.run(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url(name)

    def run(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    @property
    def _log(self):
        return (self._folder / "log").read_text(errors="replace")

    def _url(self, name):
        return f"postgresql://ordspil:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{name}"

    def _spawn(self, program, *flags):
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [self._programs / program, "-D", "data", *flags],
                cwd=self._folder,
                user=self._user,
                env={"LC_ALL": "C", "PATH": os.defpath},
                stdout=log,
                stderr=log,
            )


if __name__ == "__main__":
    sys.exit(find_programs() is None)
