"""Who sits where."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Literal

from ordspil.ids import Browser
from ordspil.tables import refusals
from ordspil.textfiles import composed

SeatKind = Literal["person", "computer", "open"]

MAX_NAME_LENGTH = 30

_ZERO_WIDTH_JOINER = "\u200d"  # Joins emoji.
_BLANK_LOOKING = "\u115f\u1160\u2800\u3164\uffa0"


@dataclass(frozen=True, slots=True)
class Seat:
    """Stored as JSON: a new field needs a default."""

    kind: SeatKind
    name: str = ""
    level: str | None = None
    """The computer that plays the seat: its own, or a stand-in for a person."""
    holders: frozenset[Browser] = frozenset()
    host: bool = False
    asked_at: float | None = None
    """Since when the table has waited on this seat."""

    @property
    def has_stand_in(self) -> bool:
        return self.kind == "person" and self.level is not None

    @property
    def has_left(self) -> bool:
        return self.kind == "person" and not self.holders


def checked_name(typed: str, others: Iterable[Seat]) -> str:
    """A name, tidied, that is fit to show and differs from the others'."""
    name = " ".join(composed(typed).split())
    if len(name) > MAX_NAME_LENGTH:
        raise refusals.NameTooLong(MAX_NAME_LENGTH)
    kinds = {unicodedata.category(c) for c in name if c not in _ZERO_WIDTH_JOINER + _BLANK_LOOKING}
    if not any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds):
        raise refusals.EmptyName
    if kinds & {"Cc", "Cf", "Cs"}:
        raise refusals.UnprintableName
    if _is_taken(name, others):
        raise refusals.NameTaken(name)
    return name


def computer_name(others: Iterable[Seat]) -> str:
    seats = tuple(others)
    names = ("Computer" if number == 1 else f"Computer {number}" for number in count(1))
    return next(name for name in names if not _is_taken(name, seats))


def _is_taken(name: str, seats: Iterable[Seat]) -> bool:
    return any(seat.name.casefold() == name.casefold() for seat in seats)
