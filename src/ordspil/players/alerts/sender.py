"""Sending what is due in the outbox. Every server does so, and none waits for a push service."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cachetools import TTLCache
from pydantic_core import to_json

from ordspil.players.alerts.endpoints import allowed_service
from ordspil.players.alerts.keys import SiteKey
from ordspil.players.alerts.news import News, NewsLookup
from ordspil.players.alerts.outbox import (
    LEASE_SECONDS,
    QUIET_SECONDS,
    Alert,
    Outbox,
    Outcome,
    Retry,
)
from ordspil.players.alerts.subscriptions import Subscriptions
from ordspil.players.alerts.triggers import WARNING_SECONDS
from ordspil.players.devices import Devices
from ordspil.storage.database import Unavailable
from ordspil.tables.presence import Presence

if TYPE_CHECKING:
    from ordspil.players.alerts.transport import Reply, Transport

POLL_SECONDS = 0.2
GIVE_UP_SECONDS = 24 * 60 * 60

_LONGEST_BACK_OFF_SECONDS = 15 * 60
_TTL_SECONDS = 7 * 24 * 60 * 60
_SHORTER_TTLS = {"step": QUIET_SECONDS, "warning": WARNING_SECONDS}

# Posts under way, so that a slow endpoint or service leaves room for the others.
_PER_SUBSCRIPTION = 4
_PER_SERVICE = 100
_IN_ALL = 400

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Notification:
    """What the service worker is sent."""

    title: str
    body: str
    url: str
    tag: str
    """A notification replaces the one that has the same."""
    count: int


class Sender:
    """`run` and `close` are for one thread at a time."""

    def __init__(
        self,
        *,
        outbox: Outbox,
        subscriptions: Subscriptions,
        devices: Devices,
        presence: Presence,
        news: NewsLookup,
        wording: Callable[[News], Notification],
        key: SiteKey,
        added_origins: Collection[str],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._outbox = outbox
        self._subscriptions = subscriptions
        self._devices = devices
        self._presence = presence
        self._news = news
        self._wording = wording
        self._key = key
        self._added_origins = added_origins
        self._clock = clock
        self._transport: Transport | None = None
        self._posts: dict[Alert, Future[Reply]] = {}
        self._outcomes: dict[Alert, Outcome] = {}
        """Kept until they are stored, which an outage of the database may put off."""
        self._left_to_others = TTLCache[str, bool](1000, 1, timer=clock)
        self._recently_logged = TTLCache[tuple[str, str], bool](100, 60)
        self._renewed_at = 0.0

    def run(self) -> None:
        """Store the replies that have come, and start posting what is due."""
        self._settle()
        self._renew_leases()
        for alert in self._claim():
            try:
                self._start(alert)
            except Unavailable:
                raise
            except Exception:
                _log.exception("An alert could not be made")
                self._outcomes[alert] = self._retry(alert)

    def close(self) -> None:
        """What is still under way is left for another server, or for the next start."""
        for alert, post in list(self._posts.items()):
            if post.cancel():
                del self._posts[alert]
                self._outcomes[alert] = Retry(self._clock())
        with suppress(Unavailable):
            self._settle()
        if self._transport:
            self._transport.close()

    def _settle(self) -> None:
        for alert, post in list(self._posts.items()):
            if post.done():
                self._outcomes[alert] = self._outcome(alert, post)
                del self._posts[alert]
        if self._outcomes:
            self._outbox.settle(self._outcomes, self._clock())
            self._outcomes.clear()

    def _renew_leases(self) -> None:
        now = self._clock()
        if not self._posts:
            self._renewed_at = now
        elif now - self._renewed_at > LEASE_SECONDS / 2:
            self._outbox.renew(list(self._posts), now)
            self._renewed_at = now

    def _claim(self) -> list[Alert]:
        services = Counter(alert.to.service for alert in self._posts)
        subscriptions = Counter(alert.to.id for alert in self._posts)
        wanted = []
        for alert in self._outbox.due(
            self._clock(),
            not_services=[each for each, n in services.items() if n >= _PER_SERVICE],
            not_subscriptions=[each for each, n in subscriptions.items() if n >= _PER_SUBSCRIPTION],
            not_revisions=[*self._left_to_others, *(alert.revision for alert in self._posts)],
        ):
            if (
                services.total() < _IN_ALL
                and services[alert.to.service] < _PER_SERVICE
                and subscriptions[alert.to.id] < _PER_SUBSCRIPTION
                and not self._leave_to_another_server(alert)
            ):
                wanted.append(alert)
                services[alert.to.service] += 1
                subscriptions[alert.to.id] += 1
        return self._outbox.claim(wanted, self._clock()) if wanted else []

    def _leave_to_another_server(self, alert: Alert) -> bool:
        """Only the server that has the player's page knows that it is open, and drops the alert.

        If that server has died, its presence rows expire, and the alert is sent.
        """
        game_id, player = alert.game_id, self._devices.owner(alert.to.device)
        if self._presence.is_looking_here(game_id, player):
            return False
        if elsewhere := self._presence.may_be_looking_elsewhere(game_id, player, self._clock()):
            self._left_to_others[alert.revision] = True
        return elsewhere

    def _start(self, alert: Alert) -> None:
        news = self._news_for(alert)
        if news is None:
            self._outcomes[alert] = "dropped"
        elif not allowed_service(alert.to.endpoint, self._added_origins):
            self._warn(alert, "it is not among this server's allowed origins")
            self._outcomes[alert] = "dropped"
        else:
            notification = self._wording(news)
            ttl = _SHORTER_TTLS.get(alert.kind, _TTL_SECONDS)
            post = self._loaded_transport().post
            self._posts[alert] = post(alert.to, to_json(notification), notification.tag, ttl)

    def _news_for(self, alert: Alert) -> News | None:
        player = self._devices.player_using(alert.to.device)
        if alert.sent or player is None or self._presence.is_looking_here(alert.game_id, player):
            return None
        return self._news.find(alert.kind, alert.game_id, player, self._clock())

    def _loaded_transport(self) -> "Transport":
        from ordspil.players.alerts.transport import Transport

        self._transport = self._transport or Transport(self._key)
        return self._transport

    def _outcome(self, alert: Alert, post: "Future[Reply]") -> Outcome:
        if error := post.exception():
            self._warn(alert, type(error).__name__)  # Its text may hold the endpoint.
            return self._retry(alert)
        status, retry_after = post.result()
        if 200 <= status < 300:
            return "sent"
        if status in (404, 410):
            self._subscriptions.end(alert.to.id)
            return "dropped"
        self._warn(alert, f"status {status}")
        may_pass = status in (408, 429) or status >= 500
        return self._retry(alert, retry_after) if may_pass else "dropped"

    def _retry(self, alert: Alert, retry_after: float = 0) -> Outcome:
        now = self._clock()
        at = now + max(retry_after, min(2**alert.failures, _LONGEST_BACK_OFF_SECONDS))
        if at > alert.first_due_at + GIVE_UP_SECONDS:
            return "dropped"
        return Retry(at, not_before=now + retry_after)

    def _warn(self, alert: Alert, cause: str) -> None:
        if (alert.to.service, cause) not in self._recently_logged:
            self._recently_logged[alert.to.service, cause] = True
            _log.warning("An alert was not delivered to %s: %s", alert.to.service, cause)
