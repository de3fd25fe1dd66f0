"""Running a browser apart from the user's own files and from the network."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest


@contextmanager
def running(command, folder, **env):
    """Runs a program with `folder` as its home. Gives a function that reads its output so far."""
    if not shutil.which(command[0]):
        pytest.fail(f"No {command[0]} on PATH: run scripts/test -m release.")
    log = folder / f"{command[0]}.log"
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **env}
    with log.open("wb") as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, env=env)

    def read():
        printed = log.read_text("utf-8", "replace")
        assert process.poll() is None, f"{command[0]} has stopped:\n{printed}"
        return printed

    try:
        yield read
    finally:
        if process.poll() is None:
            for each in [process, *process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        process.wait()


@contextmanager
def closed_port():
    """A port that refuses every connection. As a proxy, it keeps a browser off the network."""
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        yield never_listening.getsockname()[1]
