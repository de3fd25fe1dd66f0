"""The real `ordspil serve`, in a process of its own."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

ORDSPIL = str(Path(sys.executable).with_name("ordspil"))
START_SECONDS = 120
REVIEW_EFFORT = 0.02


class Server:
    """Keeps its port and database over restarts. Rate limits are off unless asked for."""

    def __init__(self, folder, database=None, *flags, rate_limits=False, env=None, program=ORDSPIL):
        self.database = database or f"sqlite:///{Path(folder) / 'ordspil.sqlite3'}"
        self.port = 0
        self.process = None
        self._program = program
        self._flags = flags
        self._log = Path(folder) / f"server-{id(self)}.log"
        self._env = {
            "ORDSPIL_RATE_LIMITS": "on" if rate_limits else "off",
            "ORDSPIL_REVIEW_EFFORT": str(REVIEW_EFFORT),
            **(env or {}),
        }

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    def start(self):
        command = [self._program, "serve", "--port", str(self.port), "--database", self.database]
        self.process = self._spawn([*command, *self._flags], os.environ | self._env)
        deadline = time.monotonic() + START_SECONDS
        with httpx.Client(trust_env=False, verify=False) as client:
            while not self._answers(client):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    self.kill()
                    raise RuntimeError(f"The server did not start:\n{self.output}")
                time.sleep(0.05)
        return self

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _spawn(self, command, env):
        with self._log.open("ab") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, env=env)

    def _answers(self, client):
        if address := re.search(r"running at http://\S+:(\d+)", self.output):
            self.port = int(address[1])
            try:
                return client.get(f"{self.url}/healthz").is_success
            except httpx.TransportError:
                pass
        return False
