"""The public side of events: what a page lists and animates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.events import Cause, Ended, Event, Exchanged, Passed, Played, Tipped
from ordspil.ordkamp.placement import ScoredWord
from ordspil.ordkamp.ruleset import RACK_SIZE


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


def announce(event: Event, scores: tuple[int, int], tips: Sequence[Tipped]) -> OpenEvent | None:
    """The event as both players see it: a field that is not copied here stays hidden.

    `scores` are those before it.
    """
    match event:
        case Played(seat, tiles, words, score, tipped=tipped):
            bingo = len(tiles) == RACK_SIZE
            return OpenPlay("play", seat, tiles, words, score, bingo, scores[seat] + score, tipped)
        case Exchanged(seat, returned):
            return OpenExchange("exchange", seat, len(returned))
        case Passed(seat):
            return OpenPass("pass", seat)
        case Ended(cause, ender, racks, adjustments):
            counts = _turns_with_a_tip(tips, 0), _turns_with_a_tip(tips, 1)
            return OpenEnding("end", cause, ender, racks, adjustments, counts)
    return None


def last_play(news: Sequence[OpenEvent], against: int | None) -> tuple[Tile, ...]:
    """The tiles of the latest turn, if that was a play by the other seat."""
    latest = news[-1] if news else None
    return latest.tiles if isinstance(latest, OpenPlay) and latest.seat != against else ()


def _turns_with_a_tip(tips: Sequence[Tipped], seat: int) -> int:
    return len({tip.turn for tip in tips if tip.seat == seat})
