"""The headers that replies carry."""

from collections.abc import Callable, Sequence

from starlette.datastructures import Headers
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
_PAGE_HEADERS = Headers(_SECURITY_HEADERS).raw
_API_HEADERS = Headers({**_SECURITY_HEADERS, "Cache-Control": "no-store"}).raw


def with_page_headers(send: Send) -> Send:
    return _adding_headers(send, _PAGE_HEADERS, lambda: None)


def with_api_headers(send: Send, cookie: Callable[[], str | None]) -> Send:
    """`cookie` gives the Set-Cookie header, if any, once the route has run."""
    return _adding_headers(send, _API_HEADERS, cookie)


def _adding_headers(
    send: Send, added: Sequence[tuple[bytes, bytes]], cookie: Callable[[], str | None]
) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *added]
            if value := cookie():
                message["headers"].append((b"set-cookie", value.encode()))
        await send(message)

    return sending
