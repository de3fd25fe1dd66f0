"""Waking this server's live connections when something of their player's has changed.

A player's ids are topics: under them go changes to their games with others, and to messages.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from ordspil.ids import DeviceId
from ordspil.storage.signals import split_cause

Wake = Callable[[], None]


def access_topic(device: DeviceId) -> str:
    """The device has been linked, removed or deleted, so its connections must look it up again."""
    return f"access:{device}"


class Topics:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._subscribers: defaultdict[str, dict[Wake, str | None]] = defaultdict(dict)

    @contextmanager
    def subscribed(
        self, topics: Collection[str], wake: Wake, *, but_for: str | None = None
    ) -> Iterator[None]:
        """For use on the event loop, where `wake` is called too, but for one game's changes."""
        for topic in topics:
            self._subscribers[topic][wake] = but_for
        try:
            yield
        finally:
            for topic in topics:
                del self._subscribers[topic][wake]
                if not self._subscribers[topic]:
                    del self._subscribers[topic]

    def publish(self, topics: set[str] | None) -> None:
        """None is every topic. From any thread."""
        if topics is None or topics:
            self._loop.call_soon_threadsafe(self._wake, topics)

    def _wake(self, topics: set[str] | None) -> None:
        for heard in self._subscribers if topics is None else topics:
            topic, game_id = split_cause(heard)
            for wake, but_for in self._subscribers.get(topic, {}).items():
                if game_id is None or game_id != but_for:
                    wake()
