"""Positions for the analysis board."""

from ordspil.ordkamp import cgp
from tests.support.ordkamp import across, board_with, down, endgame_at


def line(middle="7HUS5", rest="AEKLNRT/ 0/16 0", top="15"):
    return "/".join([top, *["15"] * 6, middle, *["15"] * 7]) + " " + rest


OPENING = line()
# The mover goes out with two tiles, and the opponent is left with 15 points.
ENDING = cgp.write(endgame_at(board_with(across(7, 7, "HUS"), down(7, 7, "HAVEBORD")), "ET", "XØ"))
