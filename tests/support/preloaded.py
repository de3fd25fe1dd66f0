"""Imported once by the process that forked servers come from: the slow part of a start."""

import gc
from importlib import import_module

from ordspil.tables.games import GAMES
from ordspil.words import builtin

for module in (
    "alembic.command",
    "ordspil.cli.app",
    "ordspil.web.app",
    "ordspil.web.server",
    "psycopg",
    "pytest",  # A fork imports the main module again.
    "tests.support.faults",
):
    import_module(module)
for game in GAMES.values():
    game.prepare(builtin())
gc.freeze()
