"""Knowing a browser by an anonymous cookie."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection

from ordspil.ids import DeviceId

COOKIE = "ordspil"
_KEEP_SECONDS = 400 * 24 * 60 * 60
_SECRET = re.compile(r"[0-9a-f]{64}")


class Cookie:
    """One request's cookie. A new browser gets a new secret. It is sent only after `keep`."""

    def __init__(self, connection: HTTPConnection) -> None:
        self._secret = connection.cookies.get(COOKIE, "")
        self._max_age: int | None = None
        self.is_new = False
        if _SECRET.fullmatch(self._secret):
            self.device = _device_of(self._secret)
        else:
            self.renew()

    def renew(self) -> None:
        """Treat the browser as a new one."""
        self._secret, self.is_new = secrets.token_hex(32), True
        self.device = _device_of(self._secret)

    def keep(self) -> None:
        """Give the browser its cookie with this reply, to last for 400 days from now."""
        self._max_age = _KEEP_SECONDS

    def forget(self) -> None:
        self._secret, self._max_age = "", 0

    def header(self, *, secure: bool) -> str | None:
        if self._max_age is None:
            return None
        cookie = f"{COOKIE}={self._secret}; Max-Age={self._max_age}; Path=/; HttpOnly; SameSite=Lax"
        return f"{cookie}; Secure" if secure else cookie


def _device_of(secret: str) -> DeviceId:
    return DeviceId(hashlib.sha256(secret.encode()).hexdigest()[:32])
