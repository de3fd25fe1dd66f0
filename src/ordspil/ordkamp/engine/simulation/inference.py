"""What the opponent may have kept: the leaves with which their last play was the best one."""

from collections.abc import Collection
from random import Random

from ordspil.ordkamp.board import EMPTY, Tile, rack_tiles
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.moves import move_of, pack, pack_rack
from ordspil.ordkamp.engine.simulation.sampler import Sampler
from ordspil.ordkamp.position import Position

_MOST_TRIED = 6000
_ENOUGH = 600
# People miss the best move. This is the chance of their laying a given play though it is not best.
_CHANCE_OF_A_SLIP = 0.005


def likely_leaves(variant: Variant, position: Position, seed: int, deadline: float) -> list[int]:
    """A sample of what the opponent kept, as packed exchanges. An empty one leaves all to chance.

    This is rejection sampling. It reads nothing but the board, the mover's rack and the last play.
    """
    tiles = [tile for tile in position.board.tiles() if tile in position.last_play]
    if not 0 < len(tiles) < c.RACK_SIZE or not position.bag:
        return [c.PASS]
    before = _before(position, tiles)
    play = move_of(before, tiles, "")
    sampler = Sampler(state_of(variant, before), pack(before, play), play.score)
    leaves, tried = sampler.run(pack_rack(before.rack), seed, _MOST_TRIED, _ENOUGH, deadline)
    leaves += [c.PASS] * (1 + round(_CHANCE_OF_A_SLIP * tried))
    Random(seed).shuffle(leaves)
    return leaves


def _before(position: Position, play: Collection[Tile]) -> Position:
    """The opponent's position, with only the tiles of the play on their rack."""
    board = position.board.with_tiles(tile._replace(letter=EMPTY) for tile in play)
    return Position(position.ruleset, board, rack_tiles(play), position.rack)
