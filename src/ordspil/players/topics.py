"""Waking this server's live connections when something of their player's has changed.

A player's ids are topics: under them go changes to their games with others, and to messages.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from ordspil.ids import DeviceId


def access_topic(device: DeviceId) -> str:
    """The device has been linked, removed or deleted, so its connections must look it up again."""
    return f"access:{device}"


class Topics:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._subscribers: defaultdict[str, set[Callable[[], None]]] = defaultdict(set)

    @contextmanager
    def subscribed(self, topics: Collection[str], wake: Callable[[], None]) -> Iterator[None]:
        """For use on the event loop, where `wake` is called too."""
        for topic in topics:
            self._subscribers[topic].add(wake)
        try:
            yield
        finally:
            for topic in topics:
                self._subscribers[topic].remove(wake)
                if not self._subscribers[topic]:
                    del self._subscribers[topic]

    def publish(self, topics: set[str] | None) -> None:
        """None is every topic. From any thread."""
        if topics is None or topics:
            self._loop.call_soon_threadsafe(self._wake, topics)

    def _wake(self, topics: set[str] | None) -> None:
        for topic in self._subscribers if topics is None else topics:
            for wake in self._subscribers.get(topic, ()):
                wake()
