"""The equity of a move that comes from outside, and may form words that the engine would not."""

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine.codes import TILE_CODES
from ordspil.ordkamp.engine.facade import Engine
from ordspil.ordkamp.engine.rack import Rack
from ordspil.ordkamp.position import Position


def equity(engine: Engine, position: Position, score: int, kept: str) -> float:
    """What `Engine.moves` gives for a move with this score that keeps these tiles of the rack."""
    rack = Rack()
    rack.load(engine.state(position), False)
    mask = 0
    for index, letter in enumerate(sorted(position.rack, key=TILE_CODES.__getitem__)):
        if letter in kept:
            kept = kept.replace(letter, "", 1)
            mask |= 1 << index
    return (score * c.POINT + rack.values[mask]) / c.POINT
