"""The whole state of a game, and how each event changes it."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ordspil.ordkamp.actions import Options
from ordspil.ordkamp.board import Board, rack_tiles, without
from ordspil.ordkamp.events import (
    Dealt,
    Ended,
    Event,
    Exchanged,
    Passed,
    Played,
    RulesChosen,
    Tipped,
    Turn,
)
from ordspil.ordkamp.news import OpenEvent, announce
from ordspil.ordkamp.ruleset import Ruleset, in_order

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class State:
    ruleset: Ruleset
    options: Options
    bag: str
    """In alphabetical order. Each draw is random, so the order tells nothing."""
    board: Board = field(default_factory=Board)
    racks: tuple[str, str] = ("", "")
    scores: tuple[int, int] = (0, 0)
    to_move: int = 0
    wordless: int = 0
    history: tuple[Event, ...] = ()
    """From the deal onwards, without the tips."""
    tips: tuple[Tipped, ...] = ()
    news: tuple[OpenEvent, ...] = ()
    """The history as both players saw it."""

    @property
    def opener(self) -> int:
        return next((event.opener for event in self.history if isinstance(event, Dealt)), 0)

    @property
    def ending(self) -> Ended | None:
        return self.history[-1] if self.history and isinstance(self.history[-1], Ended) else None

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody until the end, and both seats in a draw."""
        match self.ending:
            case None:
                return ()
            case Ended(cause="resigned" | "abandoned", seat=int(loser)):
                return (1 - loser,)
        return tuple(seat for seat in (0, 1) if self.scores[seat] == max(self.scores))


def initial(ruleset: Ruleset, options: Options | None = None) -> State:
    return State(ruleset, options or Options(), ruleset.tiles)


def apply(state: State, event: Event) -> State:
    if isinstance(event, RulesChosen):
        return initial(event.ruleset, state.options)
    if isinstance(event, Tipped):
        return replace(state, tips=(*state.tips, event))
    history, news = (*state.history, event), announce(event, state.scores, state.tips)
    all_news = state.news if news is None else (*state.news, news)
    return replace(state, history=history, news=all_news, **_changes(state, event))


def _changes(state: State, event: Event) -> dict[str, Any]:
    """The fields that the event changes."""
    match event:
        case Dealt(racks, opener):
            return {"racks": racks, "bag": without(state.bag, "".join(racks)), "to_move": opener}
        case Played(seat, tiles, score=score, drawn=drawn):
            return _turn(state, event, spent=rack_tiles(tiles), drawn=drawn) | {
                "board": state.board.with_tiles(tiles),
                "scores": _with(state.scores, seat, state.scores[seat] + score),
                "wordless": 0,
            }
        case Exchanged(returned=returned, drawn=drawn):
            bag = in_order(without(state.bag, drawn) + returned)
            return _turn(state, event, spent=returned, drawn=drawn) | {"bag": bag}
        case Passed():
            return _turn(state, event, spent="", drawn="")
        case Ended(adjustments=(first, second)):
            return {"scores": (state.scores[0] + first, state.scores[1] + second)}
    raise TypeError(event)


def _turn(state: State, turn: Turn, *, spent: str, drawn: str) -> dict[str, Any]:
    return {
        "racks": _with(state.racks, turn.seat, without(state.racks[turn.seat], spent) + drawn),
        "bag": without(state.bag, drawn),
        "to_move": 1 - turn.seat,
        "wordless": state.wordless + 1,
    }


def _with(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (value, pair[1]) if seat == 0 else (pair[0], value)
