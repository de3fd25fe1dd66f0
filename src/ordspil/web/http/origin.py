"""Refusing the requests that another site's page sends."""

from starlette.requests import HTTPConnection

from ordspil.tables.refusals import MalformedRequest
from ordspil.web.http.addresses import is_secure
from ordspil.web.http.refusals import ForeignOrigin

MAX_HOST_LENGTH = 260


def check_origin(connection: HTTPConnection, public_origin: str) -> None:
    """A request with no Origin header is not from a browser's page, and passes."""
    origin = connection.headers.get("origin")
    host = _host(connection)
    if len(host) > MAX_HOST_LENGTH:  # Links hold it, and must fit in a QR code.
        raise MalformedRequest("Host", "too_long")
    own = {f"https://{host}", public_origin or f"https://{host}"}
    if not is_secure(connection):
        own.add(f"http://{host}")
    if origin is not None and origin.lower() not in own:
        raise ForeignOrigin


def uses_https(connection: HTTPConnection, public_origin: str) -> bool:
    """Whether the browser does, even behind a proxy that is not trusted to say so."""
    return is_secure(connection) or public_origin == f"https://{_host(connection)}"


def _host(connection: HTTPConnection) -> str:
    return connection.headers.get("host", "").lower()
