"""Views as JSON. Most of a view is its events, and a game's next view repeats them."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json

_REMEMBERED_GAMES = 1000


class ViewEncoder:
    """Gives what `to_json` would, but encodes only the events that are new."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last: OrderedDict[str, tuple[Sequence[Any], bytes]] = OrderedDict()

    def encode(self, view: dict[str, Any]) -> bytes:
        rest = to_json({name: value for name, value in view.items() if name != "events"})
        return b'{"events":[%b],%b' % (self._events(view["id"], view["events"]), rest[1:])

    def _events(self, game_id: str, events: Sequence[Any]) -> bytes:
        with self._lock:
            known, text = self._last.pop(game_id, ((), b""))
            # Compared every time, so that no view can be given what only another may see.
            if events[: len(known)] != known:
                known, text = (), b""
            if new := events[len(known) :]:
                text += (b"," if known else b"") + to_json(new)[1:-1]
            self._last[game_id] = events, text
            if len(self._last) > _REMEMBERED_GAMES:
                self._last.popitem(last=False)
        return text
