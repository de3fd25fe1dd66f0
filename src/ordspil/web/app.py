"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from ordspil.web import pages
from ordspil.web.api import (
    actions,
    admission,
    analysis,
    archive,
    attempts,
    chat,
    devices,
    drills,
    games,
    health,
    inbox,
    live,
    lobby,
    opponents,
    pace,
    players,
    practice,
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
from ordspil.web.http.lean import LeanConnections
from ordspil.web.http.middleware import RequestChecks
from ordspil.web.http.replies import Refused
from ordspil.web.settings import Settings
from ordspil.web.site import running_site

_DATABASE_ROUTERS = (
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
)
_REFUSED = {"model": Refused, "description": "A refusal, which has changed nothing."}


class _App(FastAPI):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.outermost: ASGIApp = LeanConnections(super().__call__)
        """Around all that the framework adds, which no middleware can be."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.outermost(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        return describe(self)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The site. With no settings given, they are read from the environment."""
    settings = settings or Settings.read()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with running_site(settings) as app.state.site:
            yield

    # The documentation pages would load scripts from another site.
    app = _App(
        title="Ordspil",
        version=version("ordspil"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        # Traces would hold invitation codes, and each request would ask whether any are wanted.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={"4XX": _REFUSED, 503: _REFUSED},
    )
    app.add_middleware(Compression)
    app.add_middleware(
        RequestChecks,
        settings=settings,
        player_using=lambda device: app.state.site.devices.player_using(device),
    )
    if settings.metrics_port is not None:
        from ordspil.web.metrics.recording import Recording  # See `exporting` for why so late.

        app.outermost = Recording(app.outermost)
    handle_errors(app)
    # Routes are tried in order, so the busiest come first.
    app.include_router(actions.router)
    app.include_router(preview.router)
    for router in _DATABASE_ROUTERS:
        app.include_router(router, dependencies=admission.DATABASE)
    for router in (archive.router, drills.router, practice.router):
        app.include_router(router, dependencies=admission.PRACTICE)
    app.include_router(reviews.router)
    app.include_router(attempts.router, dependencies=admission.REVIEWS)
    app.include_router(analysis.router, dependencies=admission.ANALYSIS)
    app.include_router(words.router, dependencies=admission.WORDS)
    app.include_router(health.router)
    app.include_router(pages.router)
    return app
