"""The games that this server's live connections follow, kept up to date for all of them at once."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from anyio import to_thread

from ordspil.tables.seats import Browser
from ordspil.tables.table import Table


class Scene(NamedTuple):
    """All that a view is made from."""

    table: Table
    present: frozenset[Browser]


class Watch:
    """One game. A change made here brings its table along; after any other, it is loaded again."""

    def __init__(self, load: Callable[[], Scene]) -> None:
        self.bells: set[asyncio.Event] = set()
        self.scene: Scene | None = None
        """None while it is in doubt."""
        self._load = load
        self._loading = asyncio.Lock()
        self._changes = 0

    async def look(self, *, afresh: bool = False) -> Scene:
        async with self._loading:
            if self.scene and not afresh:
                return self.scene
            changes = self._changes
            scene = await to_thread.run_sync(self._load)
            # A change in the meantime has rung the bells again, and must not be hidden.
            self.scene = scene if changes == self._changes else None
            return scene

    def note_change(self, table: Table | None) -> None:
        self._changes += 1
        if table is None:
            self.scene = None
        elif self.scene and table.version > self.scene.table.version:
            self.scene = Scene(table, self.scene.present)
        for bell in self.bells:
            bell.set()


class Watchers:
    def __init__(self, loop: asyncio.AbstractEventLoop, load: Callable[[str], Scene]) -> None:
        self._loop = loop
        self._load = load
        self._watches: dict[str, Watch] = {}

    @contextmanager
    def watching(self, game_id: str, bell: asyncio.Event) -> Iterator[Watch]:
        """The bell is set whenever the game may have changed. For use on the event loop."""
        watch = self._watches.setdefault(game_id, Watch(lambda: self._load(game_id)))
        watch.bells.add(bell)
        try:
            yield watch
        finally:
            watch.bells.remove(bell)
            if not watch.bells:
                del self._watches[game_id]

    def present_at(self, game_id: str) -> frozenset[Browser] | None:
        """Who follows the game, if that is known here. From any thread."""
        watch = self._watches.get(game_id)
        scene = watch.scene if watch else None
        return scene.present if scene else None

    def show(self, game_id: str, table: Table | None) -> None:
        """This server has stored the table, or for None deleted it. From any thread."""
        self._loop.call_soon_threadsafe(self._ring, [game_id], table)

    def wake(self, game_ids: set[str] | None) -> None:
        """These games may have changed, or for None any game. From any thread."""
        if game_ids is None or game_ids:
            self._loop.call_soon_threadsafe(self._ring, game_ids, None)

    def _ring(self, game_ids: Iterable[str] | None, table: Table | None) -> None:
        for game_id in self._watches if game_ids is None else game_ids:
            if watch := self._watches.get(game_id):
                watch.note_change(table)
