"""Running the busiest routes' database work on the event loop, where that is safe."""

import time
from collections.abc import Callable
from typing import TypeVar

from anyio import to_thread

Result = TypeVar("Result")

STALL_SECONDS = 0.25


class Shortcut:
    """Runs jobs on the event loop. After one that stalls, on threads, until one is quick again.

    SQLite gives up the GIL many times in a commit. On a thread, it must win it back from a busy
    loop each time, while every other writer waits. A stall means a lock or a disk in trouble.
    """

    def __init__(self, *, allowed: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._allowed = allowed
        self._clock = clock
        self._stalled = False

    async def run(self, job: Callable[[], Result]) -> Result:
        if self._allowed and not self._stalled:
            return self._timed(job)
        return await to_thread.run_sync(self._timed, job)

    async def read(self, job: Callable[[], Result]) -> Result:
        """For a job that only reads. SQLite's readers never wait for a writer."""
        return job() if self._allowed else await to_thread.run_sync(job)

    def _timed(self, job: Callable[[], Result]) -> Result:
        start = self._clock()
        try:
            return job()
        finally:
            self._stalled = self._clock() - start > STALL_SECONDS
