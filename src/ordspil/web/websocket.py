"""uvicorn's WebSocket connection, made to let go of a peer that does not read.

uvicorn only ever closes a transport, and that waits until all that was written has been sent.
"""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

PING_EVERY_SECONDS = 20
PATIENCE_SECONDS = 10
"""For the answer to a ping, and for a peer to take what it has been sent."""


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    _deadline: asyncio.TimerHandle | None = None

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
