"""Imported once by the process that forked servers come from: the slow part of a start."""

import asyncio
import gc
from importlib import import_module

import httpx

from ordspil.tables.games import GAMES
from ordspil.web import app
from ordspil.words import builtin, search

for module in (
    "alembic.command",
    "ordspil.cli.app",
    "ordspil.players.alerts.transport",
    "ordspil.web.server",
    "psycopg",
    "pytest",  # A fork imports the main module again.
    "segno",
    "tests.support.faults",
):
    import_module(module)
for game in GAMES.values():
    game.prepare(builtin())
search.prepare(builtin())
builtin().readings("HUS")  # Loads the grammar.

# FastAPI takes half a second to build an app's routes, at their first use. They hold no state.
_create_app = app.create_app
_built = _create_app()
asyncio.run(httpx.ASGITransport(_built).handle_async_request(httpx.Request("GET", "http://_/api/")))


def _with_built_routes(settings=None):
    created = _create_app(settings)
    created.router.routes[:] = _built.router.routes
    return created


app.create_app = _with_built_routes
gc.freeze()
