"""The games that this server's live connections follow, kept up to date for all of them at once."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ordspil.ids import DeviceId
from ordspil.storage.threads import on_a_thread
from ordspil.tables.presence import Presence
from ordspil.tables.table import Table


class Snapshot(NamedTuple):
    """All that a view is made from."""

    table: Table
    present: frozenset[DeviceId]


class Watch:
    """One game. A change made here brings its table along; after any other, it is loaded again."""

    def __init__(self, load: Callable[[], Snapshot]) -> None:
        self.subscribers: set[asyncio.Event] = set()
        self.snapshot: Snapshot | None = None
        """None while it may be stale."""
        self._load = load
        self._loading = asyncio.Lock()
        self._changes = 0

    async def latest(self, *, reload: bool = False) -> Snapshot:
        if self.snapshot and not reload and not self._loading.locked():
            return self.snapshot
        async with self._loading:
            if self.snapshot and not reload:
                return self.snapshot
            changes = self._changes
            snapshot = await on_a_thread(self._load)
            # A change during the load may be missing from it, so the next call must load again.
            self.snapshot = snapshot if changes == self._changes else None
            return snapshot

    def note_change(self, table: Table | None) -> None:
        self._changes += 1
        if table is None:
            self.snapshot = None
        elif self.snapshot and table.version > self.snapshot.table.version:
            self.snapshot = Snapshot(table, self.snapshot.present)
        for changed in self.subscribers:
            changed.set()


class Watchers:
    def __init__(
        self, loop: asyncio.AbstractEventLoop, load: Callable[[str], Table], presence: Presence
    ) -> None:
        self._loop = loop
        self._load = load
        self.presence = presence
        self._watches: dict[str, Watch] = {}

    @contextmanager
    def watching(self, game_id: str, changed: asyncio.Event) -> Iterator[Watch]:
        """`changed` is set whenever the game may have changed. For use on the event loop."""
        watch = self._watches.setdefault(game_id, Watch(lambda: self._snapshot(game_id)))
        watch.subscribers.add(changed)
        try:
            yield watch
        finally:
            watch.subscribers.remove(changed)
            if not watch.subscribers:
                del self._watches[game_id]

    def present_at(self, game_id: str) -> frozenset[DeviceId]:
        """Who follows the game: from its watch if it has one, or the database. From any thread."""
        watch = self._watches.get(game_id)
        snapshot = watch.snapshot if watch else None
        return snapshot.present if snapshot else self.presence.at(game_id)

    async def present(self, game_id: str) -> frozenset[DeviceId]:
        """Like `present_at`, for the event loop."""
        watch = self._watches.get(game_id)
        if watch and watch.snapshot:
            return watch.snapshot.present
        return await on_a_thread(self.presence.at, game_id)

    def update(self, game_id: str, table: Table | None) -> None:
        """This server has stored the table, or for None deleted it. From any thread."""
        self._loop.call_soon_threadsafe(self._notify, [game_id], table)

    def invalidate(self, game_ids: set[str] | None) -> None:
        """These games may have changed, or for None any game. From any thread."""
        if game_ids is None or game_ids:
            self._loop.call_soon_threadsafe(self._notify, game_ids, None)

    def _snapshot(self, game_id: str) -> Snapshot:
        return Snapshot(self._load(game_id), self.presence.at(game_id))

    def _notify(self, game_ids: Iterable[str] | None, table: Table | None) -> None:
        for game_id in self._watches if game_ids is None else game_ids:
            if watch := self._watches.get(game_id):
                watch.note_change(table)
