"""Quotas for each client address, sized so that a classroom behind one address can play."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from cachetools import LRUCache
from starlette.requests import HTTPConnection

from ordspil.web.http.refusals import TooManyConnections, TooManyRequests


@dataclass(frozen=True, slots=True)
class Quota:
    """A token bucket: `burst` at once, refilled by `per_minute`."""

    name: str
    burst: int
    per_minute: float


REQUESTS = Quota("requests", burst=3000, per_minute=12_000)
NEW_GAMES = Quota("new games", burst=120, per_minute=20)
HINTS = Quota("hints", burst=200, per_minute=240)
REVIEWS = Quota("reviews", burst=40, per_minute=15)
ANALYSIS = Quota("analysis", burst=600, per_minute=400)
WRONG_CODES = Quota("wrong codes", burst=40, per_minute=6)
TRANSFERS = Quota("transfers", burst=60, per_minute=10)
LINKS = Quota("links", burst=120, per_minute=20)
MESSAGES = Quota("messages", burst=120, per_minute=120)
REACTIONS = Quota("reactions", burst=300, per_minute=600)
SETTINGS = Quota("settings", burst=600, per_minute=300)
SEARCHES = Quota("searches", burst=300, per_minute=600)
SUGGESTIONS = Quota("suggestions", burst=40, per_minute=1)
PUZZLE_TRIES = Quota("puzzle tries", burst=400, per_minute=120)
PRACTICE = Quota("practice", burst=400, per_minute=120)

CONNECTIONS_PER_ADDRESS = 200
CONNECTIONS_IN_ALL = 16_000
"""A page at a table with others holds two."""

_REMEMBERED_BUCKETS = 50_000


class RateLimiter:
    """Counted in each server process by itself."""

    def __init__(self, *, enforced: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._enforced = enforced
        self._clock = clock
        self._lock = threading.Lock()
        self._buckets = LRUCache[tuple[Quota, str], tuple[float, float]](_REMEMBERED_BUCKETS)
        self._connections: Counter[str] = Counter()
        self._connections_in_all = 0

    def spend(self, quota: Quota, client: HTTPConnection, cost: int = 1) -> None:
        """Raises TooManyRequests if the client's bucket is empty. A negative cost gives back."""
        if not self._enforced:
            return
        key = (quota, _address(client))
        with self._lock:
            now = self._clock()
            tokens, counted_at = self._buckets.get(key, (quota.burst, now))
            tokens = min(quota.burst, tokens + (now - counted_at) * quota.per_minute / 60)
            if tokens < cost:
                raise TooManyRequests(math.ceil((cost - tokens) * 60 / quota.per_minute))
            self._buckets[key] = (tokens - cost, now)

    @contextmanager
    def trying_a_code(self, client: HTTPConnection) -> Iterator[None]:
        """Only a wrong code costs. It is paid first, so that tries sent at once all count."""
        self.spend(WRONG_CODES, client)
        yield
        self.spend(WRONG_CODES, client, -1)

    @contextmanager
    def connected(self, client: HTTPConnection) -> Iterator[None]:
        """Count a live connection while it lasts. For use on the event loop."""
        address = _address(client)
        if self._enforced and (
            self._connections[address] >= CONNECTIONS_PER_ADDRESS
            or self._connections_in_all >= CONNECTIONS_IN_ALL
        ):
            raise TooManyConnections
        self._connections[address] += 1
        self._connections_in_all += 1
        try:
            yield
        finally:
            self._connections_in_all -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]


def _address(client: HTTPConnection) -> str:
    host = client.client.host if client.client else ""
    try:
        address = IPv6Address(host) if ":" in host else None
    except ValueError:
        return host
    if address is None:
        return host
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
