"""Who sits where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from ordspil.ids import DeviceId, Player
from ordspil.tables import refusals
from ordspil.tables.typed_text import (
    appearance,
    has_control_characters,
    on_one_line,
    shows_something,
)

SeatKind = Literal["person", "computer", "open"]

MAX_NAME_LENGTH = 30


@dataclass(frozen=True, slots=True)
class Seat:
    """Stored as JSON: a new field needs a default."""

    kind: SeatKind
    name: str = ""
    level: str | None = None
    """The computer that plays the seat: its own, or a stand-in for a person."""
    holders: frozenset[DeviceId] = frozenset()
    host: bool = False
    asked_at: float | None = None
    """Since when the table has waited on this seat."""
    waited: float = 0
    """The seconds that it has waited in vain before that, in steps with a time limit."""
    typing_until: float | None = None
    invited_back: bool = False
    """The table's code gives this seat, which has a stand-in, to a new device."""
    invited: DeviceId | None = None
    """The one player who may take this open seat. `name` is what the inviter knows them by."""
    invited_at: float | None = None
    declined: bool = False
    emptied_by_host: bool = False
    """Tells the guest who sat in this open seat why they no longer do."""
    colour: int | None = None
    """Follows its player when seats close up. None is the seat's number."""

    @property
    def is_free(self) -> bool:
        """Whether anyone with the table's code may take it."""
        return self.kind == "open" and self.invited is None and not self.declined

    def awaits(self, player: Player) -> bool:
        return self.invited in player.ids and not self.declined

    @property
    def has_stand_in(self) -> bool:
        return self.kind == "person" and self.level is not None

    @property
    def has_left(self) -> bool:
        return self.kind == "person" and not self.holders


@dataclass(frozen=True, slots=True)
class Screen:
    """A shared screen, which has no seat. Stored as JSON: a new field needs a default."""

    device: DeviceId
    host: bool = False
    """It created the table."""


def colour_of(seats: Sequence[Seat], number: int) -> int:
    colour = seats[number].colour
    return number if colour is None else colour


def free_colour(seats: Sequence[Seat]) -> int:
    taken = {colour_of(seats, number) for number, seat in enumerate(seats) if seat.kind != "open"}
    return next(colour for colour in count() if colour not in taken)


def numbers_held(seats: Iterable[Seat], player: Player) -> tuple[int, ...]:
    return tuple([number for number, seat in enumerate(seats) if player.ids & seat.holders])


def are_between_people(seats: Iterable[Seat]) -> bool:
    """Whether people play on different devices, or will when the open seats are taken."""
    return len({seat.holders for seat in seats if seat.kind != "computer"}) > 1


def checked_name(typed: str, others: Iterable[Seat]) -> str:
    """A name, tidied, that is fit to show and differs from the others'."""
    name = on_one_line(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise refusals.NameTooLong(MAX_NAME_LENGTH)
    if not shows_something(name):
        raise refusals.EmptyName
    if has_control_characters(name):
        raise refusals.UnprintableName
    if _is_taken(name, others):
        raise refusals.NameTaken(name)
    return name


def _is_taken(name: str, seats: Iterable[Seat]) -> bool:
    return any(appearance(seat.name) == appearance(name) for seat in seats)
