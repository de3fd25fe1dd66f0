"""The WebSocket that sends a game's view on connecting, and again after each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ordspil.game import Refusal
from ordspil.tables.storage.database import Unavailable
from ordspil.tables.watchers import Scene
from ordspil.web import limits
from ordspil.web.api.visit import NamedSeat, Visit, Visitor
from ordspil.web.refusals import TooManyConnections, TooManyRequests

_NO_SEAT = 4404
_PAST_A_LIMIT = 4429
_TRY_AGAIN_LATER = 1013

router = APIRouter(prefix="/api/games")


@router.websocket("/{game_id}/live")
async def live(socket: WebSocket, visit: Visitor, game_id: str, seat: NamedSeat = None) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with visit.site.limits.connected(socket):
                await _Feed(socket, visit, game_id, seat).run()
        except (TooManyConnections, TooManyRequests) as refusal:
            await socket.close(_PAST_A_LIMIT, refusal.reason)
        except Refusal as refusal:
            await socket.close(_NO_SEAT, refusal.reason)
        except Unavailable:
            await socket.close(_TRY_AGAIN_LATER)


class _Feed:
    def __init__(self, socket: WebSocket, visit: Visit, game_id: str, seat: int | None) -> None:
        self._socket = socket
        self._visit = visit
        self._game_id = game_id
        self._seat = seat
        self._shown: object = None

    async def run(self) -> None:
        site = self._visit.site
        changed = asyncio.Event()
        with site.watchers.watching(self._game_id, changed) as watch:
            # The browser may just have taken its seat through another server.
            await self._send_news(await watch.look(afresh=True))
            with site.presence.visiting(self._game_id, self._visit.browser):
                listener = asyncio.create_task(self._listen(changed))
                listener.add_done_callback(lambda _: changed.set())
                try:
                    while await changed.wait() and not listener.done():
                        changed.clear()
                        await self._send_news(await watch.look())
                    listener.result()
                finally:
                    listener.cancel()

    async def _listen(self, changed: asyncio.Event) -> None:
        """Any message asks for the view, so that a page can tell a quiet link from a dead one."""
        while (await self._socket.receive())["type"] == "websocket.receive":
            self._visit.spend(limits.REQUESTS)
            self._shown = None
            changed.set()

    async def _send_news(self, scene: Scene) -> None:
        table, present = scene
        browser = self._visit.browser
        away = [seat.holders.isdisjoint(present | {browser}) for seat in table.seats]
        news = (table.version, away)
        if news != self._shown:
            self._shown = news
            view = self._visit.view(table, self._seat, present)
            try:
                await self._socket.send_text(view.decode())
            except RuntimeError as error:  # The page left while the view was loading.
                raise WebSocketDisconnect from error
