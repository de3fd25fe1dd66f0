"""What one seat may know. This is all that leaves the server, and all that a computer gets."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.news import OpenEvent, last_play
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import Ruleset, in_order
from ordspil.ordkamp.state import State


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
        board, rack = Board(self.board), self.rack or ""
        last = last_play(self.events, against=self.seat)
        return Position(self.rules, board, rack, "", (own, other), self.wordless, last)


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
        events=state.news,
    )
