"""A review in the making, which any number of requests may follow."""

import asyncio
import threading
import time
from concurrent.futures import Future
from math import inf

from ordspil.ordkamp.review import Review
from ordspil.storage.database import Busy

QUICK_WAIT_SECONDS = 14
DEEP_WAIT_SECONDS = 300
# A page asks about once a second while it is open.
_WANTED_FOR_SECONDS = 5


class Job:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: Review | None = None
        self._error: Exception | None = None
        self._begun, self._ended = _signal(), _signal()
        self._wanted_until = -inf
        self._waiting = 0

    @classmethod
    def finished(cls, review: Review) -> "Job":
        job = cls()
        job.finish(review)
        return job

    @property
    def has_ended(self) -> bool:
        return self._ended.done()

    @property
    def is_wanted(self) -> bool:
        """Whether anybody is waiting for it, or has just asked."""
        return self._waiting > 0 or time.monotonic() < self._wanted_until

    async def review(self, *, deep: bool) -> Review:
        """The deep review, or the latest. Raises what the work raised, or Busy in the end."""
        self._waiting += 1
        try:
            async with asyncio.timeout(DEEP_WAIT_SECONDS if deep else QUICK_WAIT_SECONDS):
                await asyncio.wrap_future(self._ended if deep else self._begun)
        except TimeoutError as error:
            raise Busy from error
        finally:
            self._waiting -= 1
            self._wanted_until = time.monotonic() + _WANTED_FOR_SECONDS
        if self._error:
            raise self._error
        assert self._latest
        return self._latest

    def advance(self, review: Review) -> None:
        self._latest = review
        self._set(self._begun)

    def finish(self, review: Review) -> None:
        self._latest = review
        self._set(self._begun, self._ended)

    def fail(self, error: Exception) -> None:
        self._error = self._error or error
        self._set(self._begun, self._ended)

    def _set(self, *signals: Future[None]) -> None:
        with self._lock:
            for signal in signals:
                if not signal.done():
                    signal.set_result(None)


def _signal() -> Future[None]:
    """Marked as running, so that a request that gives up does not cancel it for the others."""
    signal: Future[None] = Future()
    signal.set_running_or_notify_cancel()
    return signal
