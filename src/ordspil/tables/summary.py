"""A game in a list: what is known of it without loading its log."""

from dataclasses import dataclass
from datetime import UTC, datetime

from ordspil.game import BestWord
from ordspil.ids import Browser
from ordspil.tables.games import GameName
from ordspil.tables.seats import Seat, SeatKind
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
class ListedSeat:
    name: str
    score: int
    kind: SeatKind
    level: str | None


@dataclass(frozen=True, slots=True)
class ListedGame:
    """A summary as one browser sees it."""

    id: str
    game: GameName
    status: Status
    seats: tuple[int, ...]
    your_turn: bool
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    players: tuple[ListedSeat, ...]
    best_word: BestWord | None
    created: datetime
    updated: datetime


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    game: str
    status: Status
    seats: tuple[Seat, ...]
    outcome: Outcome
    created_at: float
    updated_at: float

    def view(self, browser: Browser) -> ListedGame:
        held = tuple(number for number, seat in enumerate(self.seats) if browser in seat.holders)
        own_words = filter(None, (self.outcome.best_words[number] for number in held))
        return ListedGame(
            id=self.id,
            game=self.game,
            status=self.status,
            seats=held,
            your_turn=any(number in self.outcome.waiting_for for number in held),
            waiting_for=self.outcome.waiting_for,
            winners=self.outcome.winners,
            players=tuple(
                ListedSeat(seat.name, score, seat.kind, seat.level)
                for seat, score in zip(self.seats, self.outcome.scores, strict=True)
            ),
            best_word=max(own_words, key=lambda best: best.score, default=None),
            created=datetime.fromtimestamp(self.created_at, UTC),
            updated=datetime.fromtimestamp(self.updated_at, UTC),
        )
