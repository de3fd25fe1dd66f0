"""What every request passes first: the origin check, size limits, the cookie, security headers."""

import re
from itertools import accumulate

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ordspil.game import Refusal
from ordspil.tables.refusals import MalformedRequest
from ordspil.web import limits, refusals
from ordspil.web.addresses import is_secure
from ordspil.web.identity import Identity
from ordspil.web.replies import refuse
from ordspil.web.settings import Settings

MAX_BODY_BYTES = 16_384
MAX_NESTING = 16
MAX_HOST_LENGTH = 260
MAX_UPLOAD_BYTES = 1_000_000
UPLOADS = "/api/records"
"""Routes under this path take a file as their body, not JSON."""

_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
        " form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Addresses hold invitation codes.
    "Referrer-Policy": "same-origin",
}
_JSON_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, quotas: limits.Limits) -> None:
        self._app = app
        self._public_url = (settings.public_url or "").rstrip("/").lower()
        self._limits = quotas

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        is_api = scope["path"].startswith("/api/")
        if is_api:
            connection.state.identity = Identity(connection)
        send = self._with_headers(send, connection, is_api=is_api)
        try:
            if is_api:
                self._check_origin(connection)
                self._limits.spend(limits.REQUESTS, connection)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = _replaying(await _checked_body(Request(scope, receive)), receive)
                # Scripts seldom name the type, and it is the origin check that keeps forms out.
                MutableHeaders(scope=scope)["Content-Type"] = "application/json"
        except ClientDisconnect:
            return None
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refuse(refusal)(scope, receive, send)
        return await self._app(scope, receive, send)

    def _check_origin(self, connection: HTTPConnection) -> None:
        origin = connection.headers.get("origin")
        host = connection.headers.get("host", "").lower()
        if len(host) > MAX_HOST_LENGTH:  # Links hold it, and must fit in a QR code.
            raise MalformedRequest("Host", "too_long")
        own = {f"https://{host}", self._public_url or f"https://{host}"}
        if not is_secure(connection):
            own.add(f"http://{host}")
        if origin is not None and origin.lower() not in own:
            raise refusals.ForeignOrigin

    def _with_headers(self, send: Send, connection: HTTPConnection, *, is_api: bool) -> Send:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_SECURITY_HEADERS)
                if is_api:
                    headers["Cache-Control"] = "no-store"
                    secure = is_secure(connection) or self._is_public_https(connection)
                    if cookie := connection.state.identity.cookie_header(secure=secure):
                        headers.append("Set-Cookie", cookie)
            await send(message)

        return sending

    def _is_public_https(self, connection: HTTPConnection) -> bool:
        return self._public_url == f"https://{connection.headers.get('host', '').lower()}"


async def _checked_body(request: Request) -> bytes:
    is_upload = request.scope["path"].startswith(UPLOADS)
    limit = MAX_UPLOAD_BYTES if is_upload else MAX_BODY_BYTES
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise refusals.TooLarge(limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise refusals.TooLarge(limit)
    if not is_upload and _nesting(bytes(body)) > MAX_NESTING:
        raise refusals.TooDeep
    return bytes(body)


def _nesting(json: bytes) -> int:
    brackets = re.findall(rb"[\[\]{}]", _JSON_STRING.sub(b"", json))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receiving() -> Message:
        return unread.pop() if unread else await receive()

    return receiving
