"""Waking the live connections of a game when it changes."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Watchers:
    """A wake-up carries nothing: the connection loads the game, so none can be lost or late."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._bells: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def watching(self, game_id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the game may have changed. For use on the event loop."""
        bell = asyncio.Event()
        self._bells[game_id].add(bell)
        try:
            yield bell
        finally:
            self._bells[game_id].remove(bell)
            if not self._bells[game_id]:
                del self._bells[game_id]

    def wake(self, game_ids: set[str] | None) -> None:
        """From any thread. None wakes the watchers of every game."""
        if game_ids is None or game_ids:
            self._loop.call_soon_threadsafe(self._ring, game_ids)

    def _ring(self, game_ids: Iterable[str] | None) -> None:
        for game_id in self._bells if game_ids is None else game_ids:
            for bell in self._bells.get(game_id, ()):
                bell.set()
