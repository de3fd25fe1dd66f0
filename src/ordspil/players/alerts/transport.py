"""Signing, encrypting and posting to push services. It is large, so it is imported when needed."""

import asyncio
import hashlib
import threading
import time
from concurrent.futures import Future
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import aiohttp
from cachetools import TTLCache
from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

from ordspil.players.alerts.keys import SiteKey
from ordspil.players.alerts.outbox import Subscription

TIMEOUT_SECONDS = 15

_TOKEN_SECONDS = 12 * 60 * 60


class Reply(NamedTuple):
    status: int
    retry_after: float
    """In seconds; 0 if the service did not say."""


class Transport:
    """All posts share one thread, where one that waits holds up no other."""

    def __init__(self, key: SiteKey) -> None:
        # Strictly, a contact could not be a host name with no dot.
        self._vapid = Vapid(key.private, conf={"no-strict": True})
        # Apple asks that a token is not renewed more than once an hour.
        self._tokens = TTLCache[tuple[str, str], dict[str, str]](100, _TOKEN_SECONDS / 2)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="push", daemon=True).start()
        self._session = asyncio.run_coroutine_threadsafe(_new_session(), self._loop).result()

    def post(self, to: Subscription, payload: bytes, tag: str, ttl: int) -> Future[Reply]:
        """A message that waits at the service is replaced by a later one with the same tag."""
        return asyncio.run_coroutine_threadsafe(self._post(to, payload, tag, ttl), self._loop)

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._session.close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)

    async def _post(self, to: Subscription, payload: bytes, tag: str, ttl: int) -> Reply:
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        body = WebPusher({"endpoint": to.endpoint, "keys": keys}).encode(payload)["body"]
        # With less urgency, a sleeping Android phone gets it only when it next wakes.
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(ttl), "Urgency": "high"}
        if not to.service.endswith(".push.apple.com"):  # It is reported to refuse valid topics.
            headers["Topic"] = hashlib.sha256(f"{to.id} {tag}".encode()).hexdigest()[:32]
        # Not `WebPusher.send`, which follows redirects and reads a reply of any size.
        async with self._session.post(
            URL(to.endpoint, encoded=True),
            data=body,
            headers=headers | self._authorization(to),
            allow_redirects=False,
        ) as response:
            return Reply(response.status, _seconds(response.headers.get("Retry-After", "")))

    def _authorization(self, to: Subscription) -> dict[str, str]:
        if (header := self._tokens.get((to.service, to.contact))) is None:
            expires = int(time.time()) + _TOKEN_SECONDS
            header = self._vapid.sign({"aud": to.service, "sub": to.contact, "exp": expires})
            self._tokens[to.service, to.contact] = header
        return header


async def _new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),  # The sender has the limits.
        timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
        cookie_jar=aiohttp.DummyCookieJar(),
        auto_decompress=False,
        trust_env=False,
    )


def _seconds(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    try:
        if retry_after.isdigit():
            return float(retry_after)
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return 0
