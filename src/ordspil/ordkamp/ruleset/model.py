"""What a ruleset holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import repeat
from typing import Literal

from ordspil.words import ALPHABET

SIZE = 15
RACK_SIZE = 7
BLANK = "?"
TILE_ORDER = ALPHABET + BLANK

Bonus = Literal["", "2B", "3B", "4B", "2O", "3O", "4O"]
Squares = tuple[tuple[Bonus, ...], ...]

LETTER_FACTORS: dict[Bonus, int] = {"2B": 2, "3B": 3, "4B": 4}
WORD_FACTORS: dict[Bonus, int] = {"2O": 2, "3O": 3, "4O": 4}


@dataclass(frozen=True)
class Ruleset:
    """One board with one set of tiles. `counts` and `points` hold every letter, and the blank."""

    name: str
    squares: Squares
    """Each square's bonus, such as "2B" or "3O"; a plain square is ""."""
    start: tuple[int, int]
    counts: dict[str, int] = field(hash=False)
    points: dict[str, int] = field(hash=False)
    bingo_bonus: int
    exchange_minimum: int
    wordless_turn_limit: int
    letter_words: bool = False
    """Whether people may play TV, PC, CD and the like."""

    def letter_factor(self, row: int, column: int) -> int:
        return LETTER_FACTORS.get(self.squares[row][column], 1)

    def word_factor(self, row: int, column: int) -> int:
        return WORD_FACTORS.get(self.squares[row][column], 1)

    def value(self, letters: Iterable[str]) -> int:
        """The points of tiles on a rack or on the board, where a blank is in lower case."""
        return sum(map(self.points.get, letters, repeat(0)))

    @property
    def tiles(self) -> str:
        """Every tile of the game, in order."""
        return "".join(letter * count for letter, count in self.counts.items())


def in_order(letters: Iterable[str]) -> str:
    """Rack tiles in Danish alphabetical order, blanks last."""
    return "".join(sorted(letters, key=TILE_ORDER.index))
