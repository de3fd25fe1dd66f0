"""Between the game's positions and racks, and a compiled `State`."""

from ordspil.errors import BadInput
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core.codes import TILE_LETTERS
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import in_order


def state_of(variant: Variant, position: Position) -> State:
    """The position with the mover in seat 0."""
    if position.ruleset != variant.ruleset:
        raise BadInput("the position follows other rules than the engine")
    state = State(variant)
    state.set_up(position)
    return state


def rack_of(state: State, seat: int) -> str:
    tiles = state.racks[seat * c.RACK_SIZE :][: state.rack_sizes[seat]]
    return in_order(TILE_LETTERS[tile] for tile in tiles)
