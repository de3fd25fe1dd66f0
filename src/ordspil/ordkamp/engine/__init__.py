"""Ordkamp's engine, and the only part of it that the rest of the program may import.

docs/engine.md explains the methods and the packages. A module with a `.pxd` beside it is compiled
by Cython at install, and that file holds its C types. Without a compiler it runs as it is.
"""

from ordspil.ordkamp.engine.api import Engine
from ordspil.ordkamp.engine.endgame.solving import Solution
from ordspil.ordkamp.engine.leaves.terms import leave_values
from ordspil.ordkamp.engine.lexicon.wordtables import Vocabulary
from ordspil.ordkamp.engine.loading import engine_for, prepare
from ordspil.ordkamp.engine.movegen import search as _search
from ordspil.ordkamp.engine.movegen.movelist import RankedPlays
from ordspil.ordkamp.engine.movegen.moves import Move
from ordspil.ordkamp.engine.simulation.chances import winning_chance
from ordspil.ordkamp.engine.simulation.outlooks import Outlook
from ordspil.ordkamp.engine.simulation.selfplay import PlayedGame, Turn

COMPILED = not _search.__file__.endswith(".py")

ALL = Vocabulary.ALL
POLITE = Vocabulary.POLITE
KNOWN = Vocabulary.KNOWN
COMMON = Vocabulary.COMMON

__all__ = [
    "ALL",
    "COMMON",
    "COMPILED",
    "KNOWN",
    "POLITE",
    "Engine",
    "Move",
    "Outlook",
    "PlayedGame",
    "RankedPlays",
    "Solution",
    "Turn",
    "Vocabulary",
    "engine_for",
    "leave_values",
    "prepare",
    "winning_chance",
]
