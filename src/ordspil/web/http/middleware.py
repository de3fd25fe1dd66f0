"""The checks that every request passes before its route, in order."""

from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ordspil.game import Refusal
from ordspil.ids import DeviceId, Player
from ordspil.web.http import quotas
from ordspil.web.http.body import read_body, replaying
from ordspil.web.http.client import Client
from ordspil.web.http.cookie import Cookie
from ordspil.web.http.headers import with_api_headers, with_page_headers
from ordspil.web.http.origin import check_origin, uses_https
from ordspil.web.http.replies import refuse
from ordspil.web.settings import Settings


class RequestChecks:
    def __init__(
        self, app: ASGIApp, settings: Settings, player_using: Callable[[DeviceId], Player | None]
    ) -> None:
        self._player_using = player_using
        self._app = app
        self._settings = settings
        self._public_origin = (settings.public_url or "").rstrip("/").lower()
        self._limiter = quotas.RateLimiter(enforced=settings.rate_limits)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        client = connection.state.client = Client(
            connection, Cookie(connection), self._limiter, self._settings, self._player_using
        )
        try:
            if scope["path"].startswith("/api/"):
                secure = uses_https(connection, self._public_origin)
                send = with_api_headers(send, lambda: client.cookie.header(secure=secure))
                check_origin(connection, self._public_origin)
                client.spend(quotas.REQUESTS)
            else:
                send = with_page_headers(send)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = replaying(await read_body(Request(scope, receive)), receive)
                # Scripts seldom name the type, and it is the origin check that keeps forms out.
                MutableHeaders(scope=scope)["Content-Type"] = "application/json"
        except ClientDisconnect:
            return None
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refuse(refusal)(scope, receive, send)
        return await self._app(scope, receive, send)
