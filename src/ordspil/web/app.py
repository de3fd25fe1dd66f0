"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from anyio import to_thread
from fastapi import FastAPI

from ordspil.tables.storage.engines import CONNECTIONS
from ordspil.web import pages
from ordspil.web.api import (
    games,
    health,
    live,
    lobby,
    player,
    preview,
    puzzle,
    records,
    reviews,
    statistics,
    words,
)
from ordspil.web.errors import handle_errors
from ordspil.web.guard import Guard
from ordspil.web.limits import Limits
from ordspil.web.settings import Settings
from ordspil.web.site import running_site

_ROUTERS = (
    preview.router,
    games.router,
    live.router,
    lobby.router,
    player.router,
    statistics.router,
    puzzle.router,
    records.router,
    reviews.router,
    words.router,
    health.router,
    pages.router,
)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The site. With no settings given, they are read from the environment."""
    settings = settings or Settings.read()
    limits = Limits(enforced=settings.rate_limits)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        # More threads than connections would only queue for one.
        to_thread.current_default_thread_limiter().total_tokens = CONNECTIONS
        with running_site(settings, limits) as app.state.site:
            yield

    # The documentation pages would load scripts from another site.
    app = FastAPI(
        title="Ordspil",
        version=version("ordspil"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(Guard, settings=settings, quotas=limits)
    handle_errors(app)
    for router in _ROUTERS:
        app.include_router(router)
    return app
