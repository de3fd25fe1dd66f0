"""The headers that replies carry."""

from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.types import Message, Send

_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
        " form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Addresses hold invitation codes.
    "Referrer-Policy": "same-origin",
}


def with_page_headers(send: Send) -> Send:
    return _editing_headers(send, lambda headers: headers.update(_SECURITY_HEADERS))


def with_api_headers(send: Send, cookie: Callable[[], str | None]) -> Send:
    """`cookie` gives the Set-Cookie header, if any, once the route has run."""

    def edit(headers: MutableHeaders) -> None:
        headers.update(_SECURITY_HEADERS)
        headers["Cache-Control"] = "no-store"
        if value := cookie():
            headers.append("Set-Cookie", value)

    return _editing_headers(send, edit)


def _editing_headers(send: Send, edit: Callable[[MutableHeaders], None]) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            edit(MutableHeaders(scope=message))
        await send(message)

    return sending
