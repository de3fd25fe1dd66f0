"""How far behind the server is, and what it refuses meanwhile."""

import asyncio
from collections import deque
from collections.abc import Callable
from statistics import median

from ordspil.web.http.refusals import Overloaded

BUSY_SECONDS = 0.25
"""Further behind than this, the server refuses what a game can go on without."""

_SAMPLE_EVERY_SECONDS = 0.05
# The median is taken. A late sample also stands for some that it kept from being taken, but too
# few for one stall to refuse anybody.
_SAMPLES = 11
_MOST_FROM_A_STALL = 4


class Load:
    """Made and closed on the event loop. It can be asked from any thread."""

    def __init__(self, queue_delay: Callable[[], float] = lambda: 0.0) -> None:
        """`queue_delay` tells how long actions now wait for the writer."""
        self.behind = 0.0
        """The seconds that an action has lately waited, for the event loop and for the writer."""
        self._queue_delay = queue_delay
        self._loop = asyncio.get_running_loop()
        self._samples = deque([0.0] * _SAMPLES, _SAMPLES)
        self._sample(self._loop.time())

    @property
    def is_busy(self) -> bool:
        return self.behind > BUSY_SECONDS

    def shed(self) -> None:
        """Raises Overloaded if the server is busy. For previews, reviews and the like."""
        if self.is_busy:
            raise Overloaded

    def close(self) -> None:
        self._timer.cancel()

    def _sample(self, due: float) -> None:
        now = self._loop.time()
        late = max(0.0, now - due)
        weight = min(1 + int(late / _SAMPLE_EVERY_SECONDS), _MOST_FROM_A_STALL)
        self._samples.extend([late + self._queue_delay()] * weight)
        self.behind = median(self._samples)
        following = now + _SAMPLE_EVERY_SECONDS
        self._timer = self._loop.call_at(following, self._sample, following)
