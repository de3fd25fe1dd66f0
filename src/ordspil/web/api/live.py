"""The WebSocket that sends a game's view on connecting, and again after each change."""

from dataclasses import dataclass

from fastapi import APIRouter, WebSocket

from ordspil.tables.presence import Visit
from ordspil.tables.service import Tables
from ordspil.tables.watchers import Snapshot, Watch, Watchers
from ordspil.web.api.dependencies import ClientDep, NamedSeat, TablesDep, TopicsDep, WatchersDep
from ordspil.web.api.sockets import LiveConnection, serve
from ordspil.web.api.views import view_json

_LOOKING = {"visible": True, "hidden": False}

router = APIRouter(prefix="/api/games")


@router.websocket("/{game_id}/live")
async def live(
    socket: WebSocket,
    client: ClientDep,
    tables: TablesDep,
    watchers: WatchersDep,
    topics: TopicsDep,
    game_id: str,
    seat: NamedSeat = None,
) -> None:
    await serve(socket, client, topics, _Feed(tables, watchers, Visit(game_id), seat).run)


@dataclass
class _Feed:
    tables: Tables
    watchers: Watchers
    visit: Visit
    seat: int | None
    last_sent: object = None

    async def run(self, connection: LiveConnection) -> None:
        connection.on_message = self._take_message
        with (
            self.watchers.watching(self.visit.game_id, connection.changed) as watch,
            self.watchers.visiting(self.visit),
        ):
            while True:
                await self._send_if_new(connection, await self._latest(connection, watch))
                await connection.wait()

    def _take_message(self, text: str) -> None:
        """A page says when it is hidden, so that its player gets alerts meanwhile."""
        self.visit.looking = _LOOKING.get(text, self.visit.looking)
        self.last_sent = None

    async def _latest(self, connection: LiveConnection, watch: Watch) -> Snapshot:
        # The player may just have taken their seat through another server, or deleted the game.
        snapshot = await watch.latest(reload=await connection.check_access())
        while await connection.check_access():  # It may have changed during the load.
            snapshot = await watch.latest(reload=True)
        return snapshot

    async def _send_if_new(self, connection: LiveConnection, snapshot: Snapshot) -> None:
        table, present = snapshot
        player = connection.client.player
        self.visit.holders = table.holders & player.ids
        away = [seat.holders.isdisjoint(present | player.ids) for seat in table.seats]
        if (news := (table.version, away, player)) != self.last_sent:
            self.last_sent = news
            await connection.send(
                view_json(connection.client, self.tables, table, self.seat, present)
            )
