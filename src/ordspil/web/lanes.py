"""Routes that run on threads queue in lanes, so that one kind cannot use up another's threads."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ordspil.storage.database import Busy
from ordspil.tables.groups import FINISH_SECONDS, START_SECONDS

_AT_ONCE = 8
_MOST_REQUESTS = 1000


class Lane:
    """For use on the event loop."""

    def __init__(self, at_once: int, seconds: float = FINISH_SECONDS) -> None:
        self._turns = asyncio.Semaphore(at_once)
        self._seconds = seconds
        self._requests = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Raises Busy if the turn does not come in time, or does not end in time."""
        if self._requests >= _MOST_REQUESTS:
            raise Busy
        self._requests += 1
        try:
            async with asyncio.timeout(self._seconds):
                async with asyncio.timeout(START_SECONDS):
                    await self._turns.acquire()
                try:
                    yield
                finally:
                    self._turns.release()
        except TimeoutError as error:
            raise Busy from error
        finally:
            self._requests -= 1


class Lanes:
    def __init__(self) -> None:
        self.reading = Lane(_AT_ONCE)
        self.changing = Lane(_AT_ONCE)
        self.words = Lane(_AT_ONCE)
        # Narrow, since the first to open a puzzle waits for it to be composed.
        self.practice = Lane(3)
        # Short searches, which queue for threads of their own. A page waits for 15 s.
        self.reviews = Lane(40, seconds=14)
        self.analysis = Lane(_AT_ONCE, seconds=14)
