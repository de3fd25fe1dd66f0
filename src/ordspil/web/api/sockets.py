"""What the WebSockets share: their limits, their close codes, and waiting for a reason to send."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect

from ordspil.game import Refusal
from ordspil.players.refusals import NoSuchDevice
from ordspil.players.topics import Topics, access_topic
from ordspil.storage.database import Unavailable
from ordspil.storage.threads import on_a_thread
from ordspil.web.http import quotas
from ordspil.web.http.client import Client
from ordspil.web.http.lean import continue_with
from ordspil.web.http.refusals import TooManyConnections, TooManyRequests

CLOSE_NO_SEAT = 4404
CLOSE_PAST_A_LIMIT = 4429
CLOSE_TRY_AGAIN_LATER = 1013

_MOST_UNANSWERED = quotas.REQUESTS.burst


class LiveConnection:
    def __init__(self, socket: WebSocket, client: Client) -> None:
        self.client = client
        self.changed = asyncio.Event()
        """Set whenever there may be something to send."""
        self.answer_at_once: Callable[[str], bytes | None] | None = None
        """Answers a message without waking the feed, if it can. Used only while the feed waits."""
        self._is_waiting = False
        self._messages: list[str] = []
        self._socket = socket
        self._access_may_have_changed = True
        self._listener = asyncio.create_task(self._listen())
        self._listener.add_done_callback(lambda _: self.changed.set())

    async def wait(self) -> list[str]:
        """Until there may be something to send. Gives the page's messages, or raises if it left."""
        self._is_waiting = True
        await self.changed.wait()
        self._is_waiting = False
        self.changed.clear()
        if self._listener.done():
            self._listener.result()
            raise WebSocketDisconnect
        messages, self._messages = self._messages, []
        return messages

    async def check_access(self) -> bool:
        """Look the player up if they may have changed, and say whether that was needed."""
        if not self._access_may_have_changed:
            return False
        self._access_may_have_changed = False
        device = self.client.cookie.device
        await on_a_thread(self.client.identify)
        if self.client.cookie.device != device:
            raise NoSuchDevice
        return True

    async def send(self, json: bytes) -> None:
        try:
            await self._socket.send_text(json.decode())
        except RuntimeError as error:  # The page left while this was being made.
            raise WebSocketDisconnect from error

    def note_access_change(self) -> None:
        self._access_may_have_changed = True
        self.changed.set()

    def close(self) -> None:
        self._listener.cancel()

    async def _listen(self) -> None:
        """Every message is answered, so that a page can test its connection."""
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            self.client.spend(quotas.REQUESTS)
            if len(self._messages) >= _MOST_UNANSWERED:
                raise TooManyRequests(seconds=1)
            text = message.get("text") or ""
            is_current = self._is_waiting and not self.changed.is_set()
            if is_current and self.answer_at_once and (answer := self.answer_at_once(text)):
                await self.send(answer)
            else:
                self._messages.append(text)
                self.changed.set()


Feed = Callable[[LiveConnection], Awaitable[None]]


def serve(socket: WebSocket, client: Client, topics: Topics, feed: Feed) -> None:
    """Have a feed run until the page leaves, once the route has returned."""
    continue_with(socket, partial(_run, client, topics, feed))


async def _run(client: Client, topics: Topics, feed: Feed, socket: WebSocket) -> None:
    """If the page is refused, close with a code that says why."""
    await socket.accept()
    access = [access_topic(client.cookie.device)]
    with suppress(WebSocketDisconnect):
        try:
            with (
                client.connected(),
                closing(LiveConnection(socket, client)) as connection,
                topics.subscribed(access, connection.note_access_change),
            ):
                await feed(connection)
        except (TooManyConnections, TooManyRequests) as refusal:
            await _close(socket, CLOSE_PAST_A_LIMIT, refusal.reason)
        except Refusal as refusal:
            await _close(socket, CLOSE_NO_SEAT, refusal.reason)
        except Unavailable:
            await _close(socket, CLOSE_TRY_AGAIN_LATER)


async def _close(socket: WebSocket, code: int, reason: str = "") -> None:
    with suppress(RuntimeError):  # The page has closed it first.
        await socket.close(code, reason)
