"""Reactions: small faces that float up at a table. They travel as signals, and are not stored."""

import secrets
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, get_args

from cachetools import TTLCache

from ordspil.ids import Player
from ordspil.players import blocks
from ordspil.storage.database import Database
from ordspil.storage.signals import Signals
from ordspil.tables.table import Table

Face = Literal["laugh", "wow", "hmm", "sad", "love"]
FACES: tuple[Face, ...] = get_args(Face)

MOST_IN_A_ROW = 5
PAUSE_SECONDS = 3
"""A seat that has sent `MOST_IN_A_ROW`, with no pause so long between them, must make one."""

_TOPIC = "reaction"
_COUNTED_SEATS = 50_000


@dataclass(frozen=True, slots=True)
class Reaction:
    seat: int
    face: Face


class Reactions:
    """Every server hears every reaction, so a seat's limit holds whichever it sends through."""

    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals
        self._lock = threading.Lock()
        self._in_a_row = TTLCache[tuple[str, int], int](_COUNTED_SEATS, PAUSE_SECONDS)
        self._listeners: defaultdict[str, set[Callable[[Reaction], None]]] = defaultdict(set)

    def send(self, table: Table, player: Player, seat: int | None, face: Face) -> bool:
        """False, and nothing is sent, if the seat is past its limit."""
        table.check_not_a_screen(player)
        named = table.seat_of(player, seat)
        reaction = Reaction(table.held_by(player)[0] if named is None else named, face)
        if not self._pass_on(table.id, reaction):
            return False
        # Signals that are alike may arrive as one.
        topic = f"{_TOPIC}:{table.id}:{reaction.seat}:{face}:{secrets.token_hex(4)}"
        with self._database.write() as connection:
            self._signals.send(connection, topic)
        return True

    def hear(self, topics: set[str] | None) -> None:
        """Pass on the reactions among the other servers' signals."""
        for topic in topics or ():
            if topic.startswith(f"{_TOPIC}:"):
                _, game_id, seat, name, _ = topic.split(":")
                # A later release may have more faces.
                if face := next((face for face in FACES if face == name), None):
                    self._pass_on(game_id, Reaction(int(seat), face))

    @contextmanager
    def listening(self, game_id: str, listener: Callable[[Reaction], None]) -> Iterator[None]:
        """`listener` is called on any thread, and must not wait."""
        with self._lock:
            self._listeners[game_id].add(listener)
        try:
            yield
        finally:
            with self._lock:
                self._listeners[game_id].remove(listener)
                if not self._listeners[game_id]:
                    del self._listeners[game_id]

    def shown_to(self, player: Player, table: Table, heard: Sequence[Reaction]) -> list[Reaction]:
        """Less those of players who are blocked."""
        with self._database.read() as connection:
            hidden = blocks.blocked_by(connection, player)
        seats = {n for n, seat in enumerate(table.seats) if seat.holders.isdisjoint(hidden)}
        return [reaction for reaction in heard if reaction.seat in seats]

    def _pass_on(self, game_id: str, reaction: Reaction) -> bool:
        with self._lock:
            sent = self._in_a_row.get((game_id, reaction.seat), 0)
            if sent >= MOST_IN_A_ROW:
                return False
            self._in_a_row[game_id, reaction.seat] = sent + 1
            for listener in self._listeners.get(game_id, ()):
                listener(reaction)
        return True
