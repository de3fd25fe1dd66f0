"""Who plays a computer's seat: its name and its portrait."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from ordspil.game import AnyGame
from ordspil.tables.seats import Seat
from ordspil.tables.typed_text import appearance


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    portrait: str
    level: str
    """`easy`, `medium` or `hard` if the rung has such a name, whichever was asked for."""


def computer_name(game: AnyGame, level: str, others: Iterable[Seat]) -> str:
    """The seat's stored name. A level that release 1.0.0 knew keeps the name that it had there."""
    taken = [seat.name for seat in others]
    if level in game.levels:
        return _first_free((f"Computer {n}" if n > 1 else "Computer" for n in count(1)), taken)
    return _first_free(game.ladder.rung(level).animal.names(), taken)


def characters(game: AnyGame, seats: Sequence[Seat]) -> list[Character | None]:
    """For each seat. A stand-in has none, since the seat is still the person's."""
    taken = [seat.name for seat in seats]

    def character(seat: Seat, level: str) -> Character:
        rung = game.ladder.rung(level)
        name = _first_free(rung.animal.names(), taken) if level in game.levels else seat.name
        taken.append(name)
        return Character(name, rung.animal.portrait, rung.menu_level)

    return [
        character(seat, seat.level) if seat.kind == "computer" and seat.level else None
        for seat in seats
    ]


def _first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    appearances = set(map(appearance, taken))
    return next(name for name in names if appearance(name) not in appearances)
