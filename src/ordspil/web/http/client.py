"""The sender of an API request."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from ordspil.ids import Browser
from ordspil.web.http.addresses import shareable_url
from ordspil.web.http.cookie import Cookie
from ordspil.web.http.quotas import Quota, RateLimiter
from ordspil.web.settings import Settings


@dataclass(frozen=True, slots=True)
class Client:
    _connection: HTTPConnection
    cookie: Cookie
    _limiter: RateLimiter
    _settings: Settings

    @property
    def browser(self) -> Browser:
        return self.cookie.browser

    def spend(self, quota: Quota) -> None:
        self._limiter.spend(quota, self._connection)

    def trying_a_code(self) -> AbstractContextManager[None]:
        """Counts against the quota of wrong codes if the block raises."""
        return self._limiter.trying_a_code(self._connection)

    def connected(self) -> AbstractContextManager[None]:
        """Counts as one of the address's live connections for as long as it lasts."""
        return self._limiter.connected(self._connection)

    def link(self, path: str) -> str:
        """An address on this site that works on another device."""
        return shareable_url(self._connection, self._settings, path)
