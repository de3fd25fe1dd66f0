"""What one seat may know. This is all that leaves the server, and all that a computer gets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ordspil.ordkamp.board import Board, Tile
from ordspil.ordkamp.events import Cause, Ended, Exchanged, Passed, Played
from ordspil.ordkamp.placement import ScoredWord
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import RACK_SIZE, Ruleset, in_order
from ordspil.ordkamp.state import State


@dataclass(frozen=True, slots=True)
class OpenPlay:
    type: Literal["play"]
    seat: int
    tiles: tuple[Tile, ...]
    words: tuple[ScoredWord, ...]
    score: int
    bingo: bool
    total: int
    tipped: bool


@dataclass(frozen=True, slots=True)
class OpenExchange:
    type: Literal["exchange"]
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class OpenPass:
    type: Literal["pass"]
    seat: int


@dataclass(frozen=True, slots=True)
class OpenEnding:
    type: Literal["end"]
    cause: Cause
    seat: int | None
    racks: tuple[str, str]
    adjustments: tuple[int, int]
    tips: tuple[int, int]
    """For each seat, the turns on which it asked for a tip."""


OpenEvent = Annotated[OpenPlay | OpenExchange | OpenPass | OpenEnding, Field(discriminator="type")]


@dataclass(frozen=True, slots=True)
class View:
    rules: Ruleset
    hints: bool
    seat: int | None
    board: tuple[str, ...]
    rack: Annotated[str | None, Field(exclude_if=lambda rack: rack is None)]
    bag: int
    unseen: dict[str, int]
    """The bag and every rack but the seat's own, together."""
    scores: tuple[int, int]
    to_move: int
    wordless: int
    events: tuple[OpenEvent, ...]

    def position(self) -> Position:
        """The position for the engine, as if it were this seat's turn."""
        own, other = reversed(self.scores) if self.seat == 1 else self.scores
        return Position(
            self.rules, Board(self.board), self.rack or "", "", (own, other), self.wordless
        )


def view(state: State, seat: int | None) -> View:
    hidden_racks = "".join(rack for owner, rack in enumerate(state.racks) if owner != seat)
    return View(
        rules=state.ruleset,
        hints=state.options.hints,
        seat=seat,
        board=state.board.rows,
        rack=None if seat is None else state.racks[seat],
        bag=len(state.bag),
        unseen=dict(Counter(in_order(state.bag + hidden_racks))),
        scores=state.scores,
        to_move=state.to_move,
        wordless=state.wordless,
        events=tuple(_open_events(state)),
    )


def _open_events(state: State) -> Iterator[OpenEvent]:
    """The history as both players saw it: a field that is not copied here stays hidden."""
    totals = [0, 0]
    for event in state.history:
        match event:
            case Played(seat, tiles, words, score, tipped=tipped):
                totals[seat] += score
                bingo = len(tiles) == RACK_SIZE
                yield OpenPlay("play", seat, tiles, words, score, bingo, totals[seat], tipped)
            case Exchanged(seat, returned):
                yield OpenExchange("exchange", seat, len(returned))
            case Passed(seat):
                yield OpenPass("pass", seat)
            case Ended(cause, ender, racks, adjustments):
                tips = _turns_with_a_tip(state, 0), _turns_with_a_tip(state, 1)
                yield OpenEnding("end", cause, ender, racks, adjustments, tips)


def _turns_with_a_tip(state: State, seat: int) -> int:
    return len({tip.turn for tip in state.tips if tip.seat == seat})
