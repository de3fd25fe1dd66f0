"""Compressing large replies without giving a secret away.

A compressed reply is shorter when two texts in it are alike. One who can choose one of them, such
as a name or a guess, and can watch the network, could so find the other (the BREACH attack).
"""

import re
import struct
import zlib

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

LARGE_BYTES = 2000

_LEVEL = 3
_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
# Their replies hold no rack, no hand, and no code that gives access to a player.
_WITHOUT_SECRETS = re.compile(
    r"/openapi\.json"
    r"|/api/(analysis|attempts|games|opponents|puzzle|statistics)"
    r"|/api/(analysis|puzzle|records|words)/.+"
    r"|/api/games/[^/]+/(gcg|messages|review)"
)


class Compression:
    """Compresses the large replies of the routes that are known to give no secret."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, LARGE_BYTES, _LEVEL)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        gives_view = path == "/api/games" and scope.get("method") == "POST"
        is_safe = _WITHOUT_SECRETS.fullmatch(path) and not gives_view
        await (self._compressing if is_safe else self._app)(scope, receive, send)


class PartlySecretJson(Response):
    """A reply in two parts, of which only the second is ever compressed."""

    media_type = "application/json"

    def __init__(self, secret: bytes, public: bytes, status: int) -> None:
        super().__init__(secret + public, status)
        self._secret = secret
        self._public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self._public) >= LARGE_BYTES:
            self.headers["Vary"] = "Accept-Encoding"
            if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
                self.body = _gzip(self._secret, self._public)
                self.headers["Content-Encoding"] = "gzip"
                self.headers["Content-Length"] = str(len(self.body))
        await super().__call__(scope, receive, send)


def _gzip(plain: bytes, compressible: bytes) -> bytes:
    """One gzip member, as browsers need, whose first blocks are stored as they are."""
    storing = zlib.compressobj(zlib.Z_NO_COMPRESSION, wbits=-zlib.MAX_WBITS)
    stored = storing.compress(plain) + storing.flush(zlib.Z_SYNC_FLUSH)
    compressed = zlib.compress(compressible, _LEVEL, wbits=-zlib.MAX_WBITS)
    whole = plain + compressible
    return _GZIP_HEADER + stored + compressed + struct.pack("<II", zlib.crc32(whole), len(whole))
