"""Keeping open connections small, since there are thousands of them.

A route holds some 20 kB of the framework's state for as long as it runs, and leaves some of that
in its scope, which an idle HTTP connection keeps. So a socket's route only says how to go on.
"""

from collections.abc import Awaitable, Callable

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

_SEQUEL = "ordspil.sequel"
_LEFT_BEHIND = (
    "fastapi",
    "fastapi_middleware_astack",
    "fastapi_inner_astack",
    "fastapi_function_astack",
    "starlette.exception_handlers",
)


def continue_with(socket: WebSocket, sequel: Callable[[WebSocket], Awaitable[None]]) -> None:
    """For a route that has not accepted its socket."""
    socket.scope[_SEQUEL] = sequel


class LeanConnections:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)
        if scope["type"] == "lifespan":
            return
        for name in _LEFT_BEHIND:
            scope.pop(name, None)
        if sequel := scope.pop(_SEQUEL, None):
            await sequel(WebSocket(scope, receive, send))
        else:
            scope["headers"] = []
            scope.get("state", {}).clear()
