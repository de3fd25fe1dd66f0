"""Views as JSON. Most of a view is its events, and a game's next view repeats them."""

import threading
from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache
from typing import Any, NamedTuple

from cachetools import LRUCache
from pydantic import TypeAdapter
from pydantic_core import to_json

from ordspil.game import AnyGame
from ordspil.tables.games import GAMES
from ordspil.tables.views import TableView, View

_REMEMBERED_GAMES = 1000
_RECENT = 256
_TABLE = TypeAdapter(TableView)
# A game's own view may repeat a field of the table's, such as `seat`, for its computers' sake.
_ENCODED_APART = {"events", *(field.name for field in fields(TableView))}


class ViewJson(NamedTuple):
    """One JSON object, cut in two."""

    fields: bytes
    """All but the events, and so whatever only this seat may know."""
    events: bytes
    event_count: int
    """In the whole game, those that are left out too."""


class _Same:
    """A cache key that compares by identity, since hashing a view takes as long as encoding it."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


# An action's reply and its pushes come close together, and repeat a view and the new events.
@lru_cache(_RECENT)
def _game_members(game: AnyGame, view: _Same) -> bytes:
    return game.views.dump_json(view.value, exclude=_ENCODED_APART)[1:-1]


@lru_cache(_RECENT)
def _event(event: _Same) -> bytes:
    return to_json(event.value)


def _listed(events: Sequence[Any]) -> bytes:
    return b",".join(map(_event, map(_Same, events)))


class ViewEncoder:
    """Joins the table's fields and the game's in one object, and encodes only new events."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last = LRUCache[str, tuple[Sequence[Any], bytes]](_REMEMBERED_GAMES)

    def encode(self, view: View, events_from: int | None = None) -> ViewJson:
        events, game = view.game.events, GAMES[view.table.game]
        members = (_TABLE.dump_json(view.table)[1:-1], _game_members(game, _Same(view.game)))
        if events_from is None:
            rest = b'"events":[%b]}' % self._all_events(view.table.id, events)
        else:
            first = min(events_from, len(events))
            rest = b'"events_from":%d,"events":[%b]}' % (first, _listed(events[first:]))
        return ViewJson(b"{%b," % b",".join(filter(None, members)), rest, len(events))

    def _all_events(self, game_id: str, events: Sequence[Any]) -> bytes:
        with self._lock:
            known, text = self._last.get(game_id, ((), b""))
            # Compared every time, so that no view can be given what only another may see.
            if events[: len(known)] != known:
                known, text = (), b""
            if new := events[len(known) :]:
                text += (b"," if known else b"") + to_json(new)[1:-1]
            self._last[game_id] = events, text
        return text
