"""Knowing a browser by an anonymous cookie."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection

from ordspil.ids import Browser

COOKIE = "ordspil"
_KEEP_SECONDS = 400 * 24 * 60 * 60


class Cookie:
    """One request's cookie. A new browser gets a new secret, which is sent only after `keep`."""

    def __init__(self, connection: HTTPConnection) -> None:
        secret = connection.cookies.get(COOKIE, "")
        known = re.fullmatch(r"[0-9a-f]{64}", secret) is not None
        self._secret = secret if known else secrets.token_hex(32)
        self._max_age: int | None = _KEEP_SECONDS if known else None
        self.browser = Browser(hashlib.sha256(self._secret.encode()).hexdigest()[:32])

    def keep(self) -> None:
        """Give the browser its cookie with this reply: it now owns something."""
        self._max_age = _KEEP_SECONDS

    def forget(self) -> None:
        self._secret, self._max_age = "", 0

    def header(self, *, secure: bool) -> str | None:
        if self._max_age is None:
            return None
        cookie = f"{COOKIE}={self._secret}; Max-Age={self._max_age}; Path=/; HttpOnly; SameSite=Lax"
        return f"{cookie}; Secure" if secure else cookie
