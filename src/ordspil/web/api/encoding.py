"""Views as JSON. Most of a view is its events, and a game's next view repeats them."""

import threading
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from cachetools import LRUCache
from pydantic import TypeAdapter
from pydantic_core import to_json

from ordspil.tables.games import GAMES
from ordspil.tables.views import TableView, View

_REMEMBERED_GAMES = 1000
_TABLE = TypeAdapter(TableView)
# A game's own view may repeat a field of the table's, such as `seat`, for its computers' sake.
_ENCODED_APART = {"events", *(field.name for field in fields(TableView))}


class ViewEncoder:
    """Joins the table's fields and the game's in one object, and encodes only new events."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last = LRUCache[str, tuple[Sequence[Any], bytes]](_REMEMBERED_GAMES)

    def encode(self, view: View) -> bytes:
        members = (
            _TABLE.dump_json(view.table)[1:-1],
            GAMES[view.table.game].views.dump_json(view.game, exclude=_ENCODED_APART)[1:-1],
            b'"events":[%b]' % self._events(view.table.id, view.game.events),
        )
        return b"{%b}" % b",".join(filter(None, members))

    def _events(self, game_id: str, events: Sequence[Any]) -> bytes:
        with self._lock:
            known, text = self._last.get(game_id, ((), b""))
            # Compared every time, so that no view can be given what only another may see.
            if events[: len(known)] != known:
                known, text = (), b""
            if new := events[len(known) :]:
                text += (b"," if known else b"") + to_json(new)[1:-1]
            self._last[game_id] = events, text
        return text
