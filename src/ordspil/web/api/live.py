"""The WebSocket that sends a game's view on connecting, and again after each change."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ordspil.game import Refusal
from ordspil.storage.database import Unavailable
from ordspil.tables.service import Tables
from ordspil.tables.watchers import Snapshot, Watchers
from ordspil.web.api.dependencies import ClientDep, NamedSeat, TablesDep, WatchersDep
from ordspil.web.api.views import view_json
from ordspil.web.http import quotas
from ordspil.web.http.client import Client
from ordspil.web.http.refusals import TooManyConnections, TooManyRequests

CLOSE_NO_SEAT = 4404
CLOSE_PAST_A_LIMIT = 4429
CLOSE_TRY_AGAIN_LATER = 1013

router = APIRouter(prefix="/api/games")


@router.websocket("/{game_id}/live")
async def live(
    socket: WebSocket,
    client: ClientDep,
    tables: TablesDep,
    watchers: WatchersDep,
    game_id: str,
    seat: NamedSeat = None,
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with client.connected():
                await _Feed(socket, client, tables, seat).follow(game_id, watchers)
        except (TooManyConnections, TooManyRequests) as refusal:
            await socket.close(CLOSE_PAST_A_LIMIT, refusal.reason)
        except Refusal as refusal:
            await socket.close(CLOSE_NO_SEAT, refusal.reason)
        except Unavailable:
            await socket.close(CLOSE_TRY_AGAIN_LATER)


@dataclass
class _Feed:
    socket: WebSocket
    client: Client
    tables: Tables
    seat: int | None
    last_sent: object = None

    async def follow(self, game_id: str, watchers: Watchers) -> None:
        changed = asyncio.Event()
        with watchers.watching(game_id, changed) as watch:
            # The browser may just have taken its seat through another server.
            await self._send_if_new(await watch.latest(reload=True))
            with watchers.visiting(game_id, self.client.browser):
                listener = asyncio.create_task(self._listen(changed))
                listener.add_done_callback(lambda _: changed.set())
                try:
                    while await changed.wait() and not listener.done():
                        changed.clear()
                        await self._send_if_new(await watch.latest())
                    listener.result()
                finally:
                    listener.cancel()

    async def _listen(self, changed: asyncio.Event) -> None:
        """Any message asks for the view, so that a page can test its connection."""
        while (await self.socket.receive())["type"] == "websocket.receive":
            self.client.spend(quotas.REQUESTS)
            self.last_sent = None
            changed.set()

    async def _send_if_new(self, snapshot: Snapshot) -> None:
        table, present = snapshot
        away = [seat.holders.isdisjoint(present | {self.client.browser}) for seat in table.seats]
        if (table.version, away) != self.last_sent:
            self.last_sent = (table.version, away)
            view = view_json(self.client, self.tables, table, self.seat, present)
            try:
                await self.socket.send_text(view.decode())
            except RuntimeError as error:  # The page left while the view was loading.
                raise WebSocketDisconnect from error
