"""uvicorn's WebSocket connection, made smaller, and made to let go of a peer that does not read.

uvicorn only ever closes a transport, and that waits until all that was written has been sent.
"""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

PING_EVERY_SECONDS = 20
PATIENCE_SECONDS = 10
"""For the answer to a ping, and for a peer to take what it has been sent."""

_UNREAD_HEADERS = (b"accept", b"cache-", b"connection", b"pragma", b"sec-", b"up", b"user-agent")


class _SmallQueue:
    """For one reader. An `asyncio.Queue` takes 3 kB, for the writers that it could hold up."""

    __slots__ = ("_items", "_reader")

    def __init__(self) -> None:
        self._items: list[Any] = []
        self._reader: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._items

    def put_nowait(self, item: Any) -> None:
        self._items.append(item)
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def get(self) -> Any:
        if not self._items:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._items.pop(0)


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.queue = _SmallQueue()  # type: ignore[assignment]
        self._deadline: asyncio.TimerHandle | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            headers = self.scope["headers"]
            self.scope["headers"] = [h for h in headers if not h[0].startswith(_UNREAD_HEADERS)]

    def start_keepalive(self) -> None:
        """The handshake is over. Its headers would stay, at a fifth of a connection's memory."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._abort_soon()

    def resume_writing(self) -> None:
        super().resume_writing()
        if not self.transport.is_closing():
            self._spare()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if not self.disconnected:
            self._abort_soon()

    def shutdown(self) -> None:
        if not self.transport.is_closing():
            super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._spare()
        super().connection_lost(exc)

    def _abort_soon(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(PATIENCE_SECONDS, self.transport.abort)

    def _spare(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None
