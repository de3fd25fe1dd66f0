"""A game in a list: what is known of it without loading its log."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from ordspil.game import BestWord
from ordspil.tables.seats import Browser, Seat
from ordspil.tables.table import Status, Table


@dataclass(frozen=True, slots=True)
class Outcome:
    """How the game stands. Stored as JSON: a new field needs a default."""

    scores: tuple[int, ...]
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    best_words: tuple[BestWord | None, ...]

    @classmethod
    def of(cls, table: Table) -> "Outcome":
        standing = table.standing
        best = tuple(table.game.best_word(table.state, seat) for seat in range(len(table.seats)))
        return cls(standing.scores, standing.waiting_for, standing.winners, best)


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    game: str
    status: Status
    seats: tuple[Seat, ...]
    outcome: Outcome
    created_at: float
    updated_at: float

    def view(self, browser: Browser) -> dict[str, Any]:
        held = [number for number, seat in enumerate(self.seats) if browser in seat.holders]
        own_words = filter(None, (self.outcome.best_words[number] for number in held))
        return {
            "id": self.id,
            "game": self.game,
            "status": self.status,
            "seats": held,
            "your_turn": any(number in self.outcome.waiting_for for number in held),
            "waiting_for": self.outcome.waiting_for,
            "winners": self.outcome.winners,
            "players": [
                {"name": seat.name, "score": score, "kind": seat.kind, "level": seat.level}
                for seat, score in zip(self.seats, self.outcome.scores, strict=True)
            ],
            "best_word": max(own_words, key=lambda best: best.score, default=None),
            "created": datetime.fromtimestamp(self.created_at, UTC),
            "updated": datetime.fromtimestamp(self.updated_at, UTC),
        }
