"""The limits on a request's body."""

import re
from itertools import accumulate

from starlette.requests import Request
from starlette.types import Message, Receive

from ordspil.web.http import refusals

MAX_BODY_BYTES = 16_384
MAX_NESTING = 16
MAX_UPLOAD_BYTES = 1_000_000
UPLOADS = "/api/records"
"""Routes under this path take a file as their body, not JSON."""

_JSON_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


async def read_body(request: Request) -> bytes:
    """Refuses a body that is too large as soon as that shows, and JSON that is too deep."""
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
    may_be_deep = not is_upload and body.count(b"[") + body.count(b"{") > MAX_NESTING
    if may_be_deep and _nesting(bytes(body)) > MAX_NESTING:
        raise refusals.TooDeep
    return bytes(body)


def _nesting(json: bytes) -> int:
    brackets = re.findall(rb"[\[\]{}]", _JSON_STRING.sub(b"", json))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)


def replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that gives the body again, once it has been read."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receiving() -> Message:
        return unread.pop() if unread else await receive()

    return receiving
