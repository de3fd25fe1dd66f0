"""A game in a list: what is known of it without loading its log."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from ordspil.game import BestWord, LastMove
from ordspil.ids import Player
from ordspil.tables.characters import Character, characters
from ordspil.tables.games import GAMES, GameName
from ordspil.tables.seats import Seat, SeatKind, are_between_people, numbers_held
from ordspil.tables.table import Status, Table

Verdict = Literal["won", "drawn", "lost"]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How the game stands. Stored as JSON: a new field needs a default."""

    scores: tuple[int, ...]
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    best_words: tuple[BestWord | None, ...]
    last_move: LastMove | None = None

    @classmethod
    def of(cls, table: Table) -> "Outcome":
        standing = table.standing
        best = tuple(table.game.best_word(table.state, seat) for seat in range(len(table.seats)))
        last = table.game.last_move(table.state)
        return cls(standing.scores, standing.waiting_for, standing.winners, best, last)

    def verdict(self, seat: int) -> Verdict:
        """How a finished game went for a seat."""
        return "lost" if seat not in self.winners else "drawn" if self.winners[1:] else "won"


@dataclass(frozen=True, slots=True)
class ListedSeat:
    name: str
    score: int
    kind: SeatKind
    level: str | None
    character: Character | None
    declined: bool
    drop_in: float | None
    """Between people: the seconds until the others may go on without this person."""


@dataclass(frozen=True, slots=True)
class ListedGame:
    """A summary as one player sees it."""

    id: str
    game: GameName
    status: Status
    seats: tuple[int, ...]
    your_turn: bool
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    players: tuple[ListedSeat, ...]
    best_word: BestWord | None
    last_move: LastMove | None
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
    invite: str | None = None

    @property
    def is_between_people(self) -> bool:
        return are_between_people(self.seats)

    def held_by(self, player: Player) -> tuple[int, ...]:
        return numbers_held(self.seats, player)

    def waits_for(self, player: Player) -> bool:
        return any(number in self.outcome.waiting_for for number in self.held_by(player))

    @property
    def drop_at(self) -> float | None:
        """When the others may go on without the person who has been waited for the longest."""
        return min(filter(None, map(self._drop_at, self.seats)), default=None)

    def view(self, player: Player, now: float) -> ListedGame:
        held = self.held_by(player)
        own_words = filter(None, (self.outcome.best_words[number] for number in held))
        cast = characters(GAMES[self.game], self.seats)
        return ListedGame(
            id=self.id,
            game=self.game,
            status=self.status,
            seats=held,
            your_turn=self.waits_for(player),
            waiting_for=self.outcome.waiting_for,
            winners=self.outcome.winners,
            players=tuple(
                ListedSeat(
                    seat.name,
                    score,
                    seat.kind,
                    seat.level,
                    character,
                    seat.declined,
                    self._drop_in(seat, now),
                )
                for seat, score, character in zip(
                    self.seats, self.outcome.scores, cast, strict=True
                )
            ),
            best_word=max(own_words, key=lambda best: best.score, default=None),
            last_move=self.outcome.last_move,
            created=datetime.fromtimestamp(self.created_at, UTC),
            updated=datetime.fromtimestamp(self.updated_at, UTC),
        )

    def _drop_at(self, seat: Seat) -> float | None:
        if seat.asked_at is None or seat.level is not None:
            return None
        if self.status != "playing" or not self.is_between_people:
            return None
        return seat.asked_at + GAMES[self.game].patience

    def _drop_in(self, seat: Seat, now: float) -> float | None:
        drop_at = self._drop_at(seat)
        return None if drop_at is None else max(0.0, drop_at - now)
