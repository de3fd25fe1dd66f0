"""What one seat may know. This is all that leaves the server, and all that a computer gets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.events import Ended, Exchanged, Passed, Played
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import RACK_SIZE, Ruleset, in_order
from ordspil.ordkamp.state import State


@dataclass(frozen=True, slots=True)
class View:
    rules: Ruleset
    hints: bool
    seat: int | None
    board: tuple[str, ...]
    rack: str | None
    bag: int
    unseen: dict[str, int]
    """The bag and every rack but the seat's own, together."""
    scores: tuple[int, int]
    to_move: int
    wordless: int
    events: tuple[dict[str, Any], ...]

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


def _open_events(state: State) -> Iterator[dict[str, Any]]:
    """The history as both players saw it: each field is named here, so hidden is the default."""
    totals = [0, 0]
    for event in state.history:
        match event:
            case Played(seat, tiles, words, score):
                totals[seat] += score
                yield {
                    "type": event.type,
                    "seat": seat,
                    "tiles": tiles,
                    "words": words,
                    "score": score,
                    "bingo": len(tiles) == RACK_SIZE,
                    "total": totals[seat],
                }
            case Exchanged(seat, returned):
                yield {"type": event.type, "seat": seat, "count": len(returned)}
            case Passed(seat):
                yield {"type": event.type, "seat": seat}
            case Ended(cause, ender, racks, adjustments):
                yield {
                    "type": event.type,
                    "cause": cause,
                    "seat": ender,
                    "racks": racks,
                    "adjustments": adjustments,
                }
