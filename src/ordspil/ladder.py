"""Stigen, the ladder: a game's computer players, from the weakest up.

A rung's level is `rung-N`. `easy`, `medium` and `hard` are other names for three of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import count

_RELATIVES = ("Fru", "Onkel", "Moster", "Fætter")


class Animal(Enum):
    """The characters that the games share. `common/portraits.svg` has a drawing of each."""

    SNAIL = "Sneglen", "Snegl"
    DUCKLING = "Ællingen", "And"
    HEDGEHOG = "Pindsvinet", "Pindsvin"
    MOUSE = "Musen", "Mus"
    FROG = "Frøen", "Frø"
    HARE = "Haren", "Hare"
    SQUIRREL = "Egernet", "Egern"
    SEAL = "Sælen", "Sæl"
    CAT = "Katten", "Kat"
    BADGER = "Grævlingen", "Grævling"
    RAVEN = "Ravnen", "Ravn"
    FOX = "Ræven", "Ræv"
    OWL = "Uglen", "Ugle"

    @property
    def portrait(self) -> str:
        return self.name.lower()

    def names(self) -> Iterator[str]:
        """Its own name, and then those for more of its kind at one table: Ræven, Fru Ræv."""
        own, species = self.value
        yield own
        yield from (f"{relative} {species}" for relative in _RELATIVES)
        yield from (f"{own} {number}" for number in count(2))


@dataclass(frozen=True, slots=True)
class Rung:
    level: str
    animal: Animal
    description: str
    """A line in Danish on how it plays."""
    alias: str | None = None

    @property
    def name(self) -> str:
        return next(self.animal.names())

    @property
    def menu_level(self) -> str:
        """The level that players know it by: Let, and not the third rung."""
        return self.alias or self.level


class Ladder:
    def __init__(self, *rungs: Rung) -> None:
        self.rungs = rungs
        numbered = list(enumerate(rungs, 1))
        self._numbers = {rung.alias: number for number, rung in numbered if rung.alias}
        self._numbers |= {rung.level: number for number, rung in numbered}

    @property
    def levels(self) -> tuple[str, ...]:
        """Every name of every rung."""
        return tuple(self._numbers)

    def number(self, level: str) -> int:
        """The place of a level's rung, from 1."""
        return self._numbers[level]

    def rung(self, level: str) -> Rung:
        return self.rungs[self.number(level) - 1]
