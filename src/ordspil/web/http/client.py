"""The sender of a request."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from starlette.requests import HTTPConnection

from ordspil.ids import DeviceId, Player
from ordspil.players.devices import Device
from ordspil.web.http.addresses import shareable_url
from ordspil.web.http.cookie import Cookie
from ordspil.web.http.quotas import Quota, RateLimiter
from ordspil.web.http.user_agent import device_label
from ordspil.web.settings import Settings


@dataclass(slots=True)
class Client:
    _connection: HTTPConnection
    cookie: Cookie
    _limiter: RateLimiter
    _settings: Settings
    _player_using: Callable[[DeviceId], Player | None]
    _player: Player | None = None

    @property
    def player(self) -> Player:
        """The first use reads the database, so it must not be on the event loop."""
        return self._player or self.identify()

    @property
    def device(self) -> Device:
        if self._player is None:
            self.identify()
        label = device_label(self._connection.headers.get("user-agent", ""))
        return Device(self.cookie.device, label)

    def identify(self) -> Player:
        """Look the player up afresh. A removed device is a new browser, with a new secret."""
        return self.identify_as(self._player_using(self.cookie.device))

    def identify_as(self, player: Player | None) -> Player:
        """Take the answer of a look-up that was made elsewhere."""
        if player is None:
            self.cookie.renew()
        elif not self.cookie.is_new:
            self.cookie.keep()
        device = self.cookie.device
        self._player = player or replace(Player.alone(device), device=device)
        return self._player

    def spend(self, quota: Quota, cost: int = 1) -> None:
        self._limiter.spend(quota, self._connection, cost)

    def trying_a_code(self) -> AbstractContextManager[None]:
        """Counts against the quota of wrong codes if the block raises."""
        return self._limiter.trying_a_code(self._connection)

    def connected(self) -> AbstractContextManager[None]:
        """Counts as one of the address's live connections for as long as it lasts."""
        return self._limiter.connected(self._connection)

    def link(self, path: str) -> str:
        """An address on this site that works on another device."""
        return shareable_url(self._connection, self._settings, path)
