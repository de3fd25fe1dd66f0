"""A whole game as GCG, played by Mellem (Anna) and Svær (Bo), and ways to vary it."""

from pathlib import Path

from ordspil.ordkamp import gcg
from ordspil.ordkamp.ruleset import ORIGINAL_RULES

GAME_FILE = Path(__file__).with_name("game.gcg")
GAME = GAME_FILE.read_text(encoding="utf-8")
PLAYERS = "#player1 Anna Anna\n#player2 Bo Bo\n"


def replayed(text, ruleset=None):
    return gcg.replay(gcg.read(text), ruleset or ORIGINAL_RULES)


def record(*moves):
    """A record of Anna's and Bo's, whose first move is on line 3."""
    return PLAYERS + "\n".join(moves)


def first_lines(count):
    return "\n".join(GAME.splitlines()[:count])


def changed(old, new):
    assert old in GAME
    return GAME.replace(old, new, 1)
