"""The learnt terms of the leave values, as text: see `values.py` for how they add up.

A term is named by up to three tiles (`ER`, `?SS`), or by a balance: `2v3c1b` is two vowels, three
consonants and a blank. `12:stage`, `12:value` and `12:points` are the three weights of stage 12.
"""

import re
from array import array
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core.codes import TILE_CODES
from ordspil.ordkamp.engine.leaves.values import Leaves, balance_index, term_index
from ordspil.ordkamp.ruleset import Ruleset

VOWELS = "AEIOUYÆØÅ"
BUILTIN_TERMS = Path(__file__).with_name("terms.csv")

STAGE_WEIGHTS = {"stage": c.POINT, "value": 1 << c.FRACTION_BITS, "points": c.POINT}
"""Each weight's name, and the integer that stands for 1."""

_BALANCE = re.compile("([0-7])v([0-7])c([0-7])b")


def read_terms(path: Path) -> dict[str, float]:
    rows = (line.split(",") for line in path.read_text(encoding="utf-8").splitlines())
    return {name: float(points) for name, points in rows}


def write_terms(terms: Mapping[str, float], path: Path) -> None:
    rows = (f"{name},{points:.2f}\n" for name, points in terms.items() if round(points, 2))
    path.write_text("".join(rows), encoding="utf-8", newline="\n")


def leaves_from(terms: Mapping[str, float], *, adapting: bool = False) -> Leaves:
    """Unless `adapting`, a leave has the same value in every position."""
    by_tiles, by_balance = array("i", [0]) * 32**3, array("i", [0]) * 8**3
    for name, points in terms.items():
        if balance := _BALANCE.fullmatch(name):
            by_balance[balance_index(*map(int, balance.groups()))] = round(points * c.POINT)
        elif ":" not in name:
            tiles = [-1] * (3 - len(name)) + sorted(TILE_CODES[letter] for letter in name)
            by_tiles[term_index(*tiles)] = round(points * c.POINT)
    stages = [
        round(terms.get(f"{stage}:{weight}", 0) * unit)
        for stage in range(c.STAGES if adapting else 0)
        for weight, unit in STAGE_WEIGHTS.items()
    ]
    return Leaves(by_tiles, by_balance, sum(1 << TILE_CODES[vowel] for vowel in VOWELS), stages)


@cache
def builtin_leaves() -> Leaves:
    return leaves_from(read_terms(BUILTIN_TERMS), adapting=True)


def leave_values(ruleset: Ruleset) -> Iterator[tuple[str, float]]:
    """Every leave of one to six of a ruleset's tiles, with its own value in points."""
    leaves = builtin_leaves()
    tiles = "".join(sorted(ruleset.tiles, key=TILE_CODES.__getitem__))
    for leave in _subsets(tiles, c.RACK_SIZE - 1):
        yield leave, leaves.value([TILE_CODES[tile] for tile in leave]) / c.POINT


def _subsets(tiles: str, longest: int) -> Iterator[str]:
    for first in dict.fromkeys(tiles):
        yield first
        if longest > 1:
            for rest in _subsets(tiles[tiles.index(first) + 1 :], longest - 1):
                yield first + rest
