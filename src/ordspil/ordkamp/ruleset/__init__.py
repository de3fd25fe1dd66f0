"""The rules that are data: the board, the tiles and the house rules."""

from ordspil.ordkamp.ruleset.files import read_ruleset, standard
from ordspil.ordkamp.ruleset.model import BLANK, RACK_SIZE, SIZE, TILE_ORDER, Ruleset, in_order
from ordspil.ordkamp.ruleset.original import ORIGINAL_RULES

__all__ = [
    "BLANK",
    "ORIGINAL_RULES",
    "RACK_SIZE",
    "SIZE",
    "TILE_ORDER",
    "Ruleset",
    "in_order",
    "read_ruleset",
    "standard",
]
