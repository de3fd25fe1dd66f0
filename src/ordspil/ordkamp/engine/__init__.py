"""Ordkamp's move finder. docs/engine.md explains the method.

A module with a `.pxd` beside it is compiled by Cython at install, and that file holds its C types.
Without a compiler the same modules run as they are.
"""

from ordspil.ordkamp.engine import search as _search
from ordspil.ordkamp.engine.facade import Engine, Move, PlayedGame, Turn, engine_for, prepare
from ordspil.ordkamp.engine.wordtables import Vocabulary

COMPILED = not _search.__file__.endswith(".py")

ALL = Vocabulary.ALL
POLITE = Vocabulary.POLITE
COMMON = Vocabulary.COMMON

__all__ = [
    "ALL",
    "COMMON",
    "COMPILED",
    "POLITE",
    "Engine",
    "Move",
    "PlayedGame",
    "Turn",
    "Vocabulary",
    "engine_for",
    "prepare",
]
