"""Rules files, such as `ordkamp.toml`, which holds the standard rules."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Annotated, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ordspil.errors import BadInput
from ordspil.ordkamp.ruleset import limits
from ordspil.ordkamp.ruleset.model import BLANK, SIZE, TILE_ORDER, Bonus, Ruleset, Squares
from ordspil.ordkamp.ruleset.original import ORIGINAL_RULES
from ordspil.textfiles import read_text
from ordspil.words import normalise

MAX_FILE_BYTES = 64_000

_BONUSES: dict[str, Bonus] = {bonus or "..": bonus for bonus in get_args(Bonus)}


@cache
def standard() -> Ruleset:
    """The rules that new games get."""
    return read_ruleset(Path(__file__).parents[1] / "ordkamp.toml")


def read_ruleset(path: Path | None) -> Ruleset:
    """The rules in a file, or with no file, the original rules. Raises BadInput."""
    if path is None:
        return ORIGINAL_RULES
    text = "".join(map(_plain, read_text(path, MAX_FILE_BYTES)))
    try:
        return _checked(_RulesFile.model_validate(tomllib.loads(text)))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: {error}{_lookalike(text, error)}") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: {error}") from error


def _plain(character: str) -> str:
    """Text from a web page has no-break spaces and invisible signs, which TOML refuses."""
    return {"Zs": " ", "Cf": ""}.get(unicodedata.category(character), character)


def _lookalike(text: str, error: tomllib.TOMLDecodeError) -> str:
    """Names a sign in the faulty line that a word processor put there, such as a curly quote."""
    at = re.search(r"at line (\d+)", str(error))
    code = text.split("\n")[int(at[1]) - 1].partition("#")[0] if at else ""
    signs = (sign for sign in code if not sign.isascii() and not sign.isalpha())
    if sign := next(signs, None):
        return f": the line has {sign} ({unicodedata.name(sign, 'no name').lower()})"
    return ""


class _TileEntry(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    count: int = Field(ge=0, le=limits.MAX_TILE_COUNT)
    points: int = Field(ge=0, le=limits.MAX_TILE_POINTS)


class _RulesFile(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    name: str = Field("", max_length=100)
    bingo_bonus: int = Field(ge=0, le=limits.MAX_BINGO_BONUS)
    exchange_minimum: int = Field(ge=1, le=limits.MAX_TILES)
    wordless_turn_limit: int = Field(ge=1, le=limits.MAX_WORDLESS_TURNS)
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


def _read_squares(board: str) -> Squares:
    rows = [line.upper().split() for line in board.splitlines() if line.strip()]
    return limits.checked_squares(rows, _BONUSES)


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
    limits.check_tiles(counts, points)
    return counts, points
