"""The board, and the tiles on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ordspil.ordkamp.ruleset import BLANK, SIZE
from ordspil.words import ALPHABET

EMPTY = "."
BOARD_LETTERS = frozenset(ALPHABET + ALPHABET.lower())

_TO_RACK_TILES = str.maketrans(ALPHABET.lower(), BLANK * len(ALPHABET), EMPTY)


class Tile(NamedTuple):
    """A letter on a square, counted from 0. A blank is the lower case of the letter it plays."""

    row: int
    column: int
    letter: str


def rack_tile(letter: str) -> str:
    """What a letter on the board was on the rack."""
    return BLANK if letter.islower() else letter


def rack_tiles(tiles: Iterable[Tile]) -> str:
    return "".join(rack_tile(tile.letter) for tile in tiles)


def without(pool: str, letters: str) -> str:
    """The pool less one tile for each of the letters that it holds."""
    for letter in letters:
        pool = pool.replace(letter, "", 1)
    return pool


def on_board(row: int, column: int) -> bool:
    return 0 <= row < SIZE and 0 <= column < SIZE


@dataclass(frozen=True, slots=True)
class Board:
    rows: tuple[str, ...] = (EMPTY * SIZE,) * SIZE

    @property
    def is_empty(self) -> bool:
        return not "".join(self.rows).strip(EMPTY)

    @property
    def rack_tiles(self) -> str:
        """What its tiles were on the racks."""
        return "".join(self.rows).translate(_TO_RACK_TILES)

    def holds_tile(self, row: int, column: int) -> bool:
        """False off the board too, so that callers can walk to the end of a word."""
        return 0 <= row < SIZE and 0 <= column < SIZE and self.rows[row][column] != EMPTY

    def has_neighbour(self, row: int, column: int, *, across: bool) -> bool:
        """Whether a tile lies next to the square, on either side."""
        if across:
            return self.holds_tile(row, column - 1) or self.holds_tile(row, column + 1)
        return self.holds_tile(row - 1, column) or self.holds_tile(row + 1, column)

    def tiles(self) -> Iterator[Tile]:
        for row, letters in enumerate(self.rows):
            for column, letter in enumerate(letters):
                if letter != EMPTY:
                    yield Tile(row, column, letter)

    def run_through(self, row: int, column: int, *, across: bool) -> tuple[Tile, ...]:
        """The unbroken run of tiles through an occupied square, in reading order."""
        line = self.rows[row] if across else "".join([each[column] for each in self.rows])
        at = column if across else row
        places = range(line.rfind(EMPTY, 0, at) + 1, (line + EMPTY).index(EMPTY, at))
        if across:
            return tuple([Tile(row, place, line[place]) for place in places])
        return tuple([Tile(place, column, line[place]) for place in places])

    def with_tiles(self, tiles: Iterable[Tile]) -> "Board":
        rows = list(self.rows)
        for row, column, letter in tiles:
            rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
        return Board(tuple(rows))
