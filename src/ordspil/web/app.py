"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from anyio import to_thread
from fastapi import FastAPI

from ordspil.storage.connections import CONNECTIONS
from ordspil.web import pages
from ordspil.web.api import (
    chat,
    devices,
    games,
    health,
    inbox,
    live,
    lobby,
    opponents,
    pace,
    players,
    preview,
    push,
    puzzle,
    reactions,
    records,
    reviews,
    words,
)
from ordspil.web.api.openapi import describe
from ordspil.web.errors import handle_errors
from ordspil.web.http.compression import Compression
from ordspil.web.http.middleware import RequestChecks
from ordspil.web.http.replies import Refused
from ordspil.web.settings import Settings
from ordspil.web.site import running_site

_ROUTERS = (
    preview.router,
    games.router,
    live.router,
    lobby.router,
    pace.router,
    chat.router,
    reactions.router,
    players.router,
    devices.router,
    inbox.router,
    opponents.router,
    push.router,
    puzzle.router,
    records.router,
    reviews.router,
    words.router,
    health.router,
    pages.router,
)
_REFUSED = {"model": Refused, "description": "A refusal, which has changed nothing."}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return describe(self)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The site. With no settings given, they are read from the environment."""
    settings = settings or Settings.read()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        # More threads than connections would only queue for one.
        to_thread.current_default_thread_limiter().total_tokens = CONNECTIONS
        with running_site(settings) as app.state.site:
            yield

    # The documentation pages would load scripts from another site.
    app = _App(
        title="Ordspil",
        version=version("ordspil"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": _REFUSED, 503: _REFUSED},
    )
    app.add_middleware(Compression)
    app.add_middleware(
        RequestChecks,
        settings=settings,
        player_using=lambda device: app.state.site.devices.player_using(device),
    )
    handle_errors(app)
    for router in _ROUTERS:
        app.include_router(router)
    return app
