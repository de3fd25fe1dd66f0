"""The board and the tiles, which are data: see `ordkamp.toml`."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ordspil.errors import BadInput
from ordspil.textfiles import read_text
from ordspil.words import ALPHABET, normalise

SIZE = 15
RACK_SIZE = 7
BLANK = "?"
TILE_ORDER = ALPHABET + BLANK

MAX_TILES = 200
MAX_BLANKS = 4
MAX_FILE_BYTES = 64_000

_LETTER_BONUSES = {"2B": 2, "3B": 3, "4B": 4}
_WORD_BONUSES = {"2O": 2, "3O": 3, "4O": 4}
# With these limits no move's score comes near the end of a 32-bit integer.
_MAX_LINE_FACTOR = 256


@dataclass(frozen=True)
class Ruleset:
    """One board with one set of tiles. `counts` and `points` hold every letter, and the blank."""

    name: str
    squares: tuple[tuple[str, ...], ...]
    """Each square's bonus, such as "2B" or "3O"; a plain square is ""."""
    start: tuple[int, int]
    counts: dict[str, int] = field(hash=False)
    points: dict[str, int] = field(hash=False)
    bingo_bonus: int
    exchange_minimum: int
    wordless_turn_limit: int

    def letter_factor(self, row: int, column: int) -> int:
        return _LETTER_BONUSES.get(self.squares[row][column], 1)

    def word_factor(self, row: int, column: int) -> int:
        return _WORD_BONUSES.get(self.squares[row][column], 1)

    def value(self, letters: Iterable[str]) -> int:
        """The points of tiles on a rack or on the board, where a blank is in lower case."""
        return sum(self.points.get(letter, 0) for letter in letters)

    @property
    def tiles(self) -> str:
        """Every tile of the game, in order."""
        return "".join(letter * count for letter, count in self.counts.items())


def in_order(letters: Iterable[str]) -> str:
    """Rack tiles in Danish alphabetical order, blanks last."""
    return "".join(sorted(letters, key=TILE_ORDER.index))


@cache
def standard() -> Ruleset:
    return read_ruleset(Path(__file__).with_name("ordkamp.toml"))


def read_ruleset(path: Path | None) -> Ruleset:
    """The rules in a file, or the standard ones for None. Raises BadInput."""
    if path is None:
        return standard()
    text = read_text(path, MAX_FILE_BYTES)
    try:
        return _checked(_RulesFile.model_validate(tomllib.loads(text)))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: {error}") from error


class _TileEntry(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    count: int = Field(ge=0, le=50)
    points: int = Field(ge=0, le=50)


class _RulesFile(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    name: str = Field("", max_length=100)
    bingo_bonus: int = Field(ge=0, le=500)
    exchange_minimum: int = Field(ge=1, le=MAX_TILES)
    wordless_turn_limit: int = Field(ge=1, le=20)
    start: list[Annotated[int, Field(ge=0, lt=SIZE)]] = Field(min_length=2, max_length=2)
    board: str
    tiles: dict[str, _TileEntry]


def _checked(file: _RulesFile) -> Ruleset:
    counts, points = _read_tiles(file.tiles)
    return Ruleset(
        name=file.name,
        squares=_read_squares(file.board),
        start=(file.start[0], file.start[1]),
        counts=counts,
        points=points,
        bingo_bonus=file.bingo_bonus,
        exchange_minimum=file.exchange_minimum,
        wordless_turn_limit=file.wordless_turn_limit,
    )


def _read_squares(board: str) -> tuple[tuple[str, ...], ...]:
    rows = [line.upper().split() for line in board.splitlines() if line.strip()]
    if len(rows) != SIZE:
        raise BadInput(f"the board has {len(rows)} rows, not {SIZE}")
    for number, row in enumerate(rows, 1):
        if len(row) != SIZE:
            raise BadInput(f"row {number} of the board has {len(row)} squares, not {SIZE}")
        if unknown := set(row) - {"..", *_LETTER_BONUSES, *_WORD_BONUSES}:
            raise BadInput(f"row {number} of the board has the unknown square {min(unknown)!r}")
    for line in (*rows, *zip(*rows, strict=True)):
        factor = 1
        for square in line:
            factor *= _WORD_BONUSES.get(square, 1)
        if factor > _MAX_LINE_FACTOR:
            raise BadInput(f"a line of the board multiplies by more than {_MAX_LINE_FACTOR}")
    return tuple(tuple(square.strip(".") for square in row) for row in rows)


def _read_tiles(entries: dict[str, _TileEntry]) -> tuple[dict[str, int], dict[str, int]]:
    counts, points = dict.fromkeys(TILE_ORDER, 0), dict.fromkeys(TILE_ORDER, 0)
    seen = set()
    for name, entry in entries.items():
        letter = normalise(name)
        if letter not in counts:
            raise BadInput(f"the tile {name!r} is not one of the 29 letters, or {BLANK}")
        if letter in seen:
            raise BadInput(f"the tile {letter} is listed twice")
        seen.add(letter)
        counts[letter], points[letter] = entry.count, entry.points
    total = sum(counts.values())
    if not 2 * RACK_SIZE <= total <= MAX_TILES:
        raise BadInput(f"there are {total} tiles; a game needs {2 * RACK_SIZE} to {MAX_TILES}")
    if counts[BLANK] > MAX_BLANKS or points[BLANK]:
        raise BadInput(f"there may be at most {MAX_BLANKS} blanks, and they score 0")
    return counts, points
