"""Ways for a database to fail. Each lasts for its block."""

import sqlite3
from contextlib import closing, contextmanager, suppress

import psutil


@contextmanager
def full_disk(server, largest_file=0):
    """No file of the process can grow past the size."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (largest_file, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def read_only(postgres):
    """What a hosted PostgreSQL does when its disk is full."""

    def become(setting):
        postgres.run(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
        postgres.stop()
        postgres.start()

    become("on")
    yield
    become("off")


@contextmanager
def down(postgres):
    postgres.crash()
    yield
    postgres.start()


@contextmanager
def frozen(postgres):
    parent = psutil.Process(postgres.process.pid)
    parent.suspend()
    processes = [parent, *parent.children()]
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.suspend()
    try:
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file, timeout=60)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield
