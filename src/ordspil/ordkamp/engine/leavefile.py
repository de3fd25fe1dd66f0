"""The learnt terms of the leave values, as text: see `leaves.py` for how they add up.

A term is named by up to three tiles (`ER`, `?SS`), or by a balance: `2v3c1b` is two vowels, three
consonants and a blank.
"""

import re
from array import array
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine.codes import TILE_CODES
from ordspil.ordkamp.engine.leaves import Leaves, balance_index, term_index

VOWELS = "AEIOUYÆØÅ"
BUILTIN_TERMS = Path(__file__).with_name("leave_terms.csv")

_BALANCE = re.compile("([0-7])v([0-7])c([0-7])b")


def read_terms(path: Path) -> dict[str, float]:
    rows = (line.split(",") for line in path.read_text(encoding="utf-8").splitlines())
    return {name: float(points) for name, points in rows}


def write_terms(terms: Mapping[str, float], path: Path) -> None:
    rows = (f"{name},{points:.2f}\n" for name, points in terms.items() if round(points, 2))
    path.write_text("".join(rows), encoding="utf-8", newline="\n")


def leaves_from(terms: Mapping[str, float]) -> Leaves:
    by_tiles, by_balance = array("i", [0]) * 32**3, array("i", [0]) * 8**3
    for name, points in terms.items():
        if balance := _BALANCE.fullmatch(name):
            by_balance[balance_index(*map(int, balance.groups()))] = round(points * c.POINT)
        else:
            tiles = [-1] * (3 - len(name)) + sorted(TILE_CODES[letter] for letter in name)
            by_tiles[term_index(*tiles)] = round(points * c.POINT)
    return Leaves(by_tiles, by_balance, sum(1 << TILE_CODES[vowel] for vowel in VOWELS))


@cache
def builtin_leaves() -> Leaves:
    return leaves_from(read_terms(BUILTIN_TERMS))
