"""Every leave with its value, in the `leave,value` form that other engines read."""

from collections.abc import Iterator
from pathlib import Path

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine.codes import TILE_CODES
from ordspil.ordkamp.engine.leaves import Leaves
from ordspil.ordkamp.ruleset import Ruleset


def export(leaves: Leaves, ruleset: Ruleset, path: Path) -> None:
    tiles = "".join(sorted(ruleset.tiles, key=TILE_CODES.__getitem__))
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for leave in _leaves_from(tiles, c.RACK_SIZE - 1):
            value = leaves.value([TILE_CODES[tile] for tile in leave]) / c.POINT
            file.write(f"{leave},{value:.2f}\n")


def _leaves_from(tiles: str, longest: int) -> Iterator[str]:
    for first in dict.fromkeys(tiles):
        yield first
        if longest > 1:
            for rest in _leaves_from(tiles[tiles.index(first) + 1 :], longest - 1):
                yield first + rest
