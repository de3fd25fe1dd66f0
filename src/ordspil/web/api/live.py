"""The WebSocket that sends a game's view on connecting and after each change, and its previews."""

from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError
from pydantic_core import to_json

from ordspil.game import Refusal
from ordspil.players.reactions import Reactions
from ordspil.tables.presence import ROLES, SCREEN, Visit, visitor_ids
from ordspil.tables.refusals import NoSuchGame
from ordspil.tables.service import Tables
from ordspil.tables.table import Table
from ordspil.tables.watchers import Snapshot, Watch, Watchers
from ordspil.web.api.bodies import PreviewMessage
from ordspil.web.api.dependencies import (
    ClientDep,
    EventsFrom,
    LoadDep,
    NamedSeat,
    ReactionsDep,
    TablesDep,
    TopicsDep,
    WatchersDep,
)
from ordspil.web.api.preview import preview_json
from ordspil.web.api.reactions import ReactionFeed
from ordspil.web.api.sockets import LiveConnection, serve
from ordspil.web.api.views import view_json
from ordspil.web.http.client import Client
from ordspil.web.http.replies import Refused, status_of
from ordspil.web.load import Load

_LOOKING = {"visible": True, "hidden": False}

router = APIRouter(prefix="/api/games")


@router.websocket("/{game_id}/live")
async def live(
    socket: WebSocket,
    client: ClientDep,
    tables: TablesDep,
    watchers: WatchersDep,
    topics: TopicsDep,
    load: LoadDep,
    reactions: ReactionsDep,
    game_id: str,
    seat: NamedSeat = None,
    events_from: EventsFrom = None,
    with_reactions: bool = False,
) -> None:
    wanted = reactions if with_reactions else None
    feed = _Feed(tables, watchers, load, wanted, Visit(game_id), seat, events_from)
    serve(socket, client, topics, feed.run)


@dataclass(slots=True)
class _Feed:
    tables: Tables
    watchers: Watchers
    load: Load
    reactions: Reactions | None
    visit: Visit
    seat: int | None
    events_from: int | None
    """How many events the page has. None for a page that wants them all, every time."""
    last_sent: object = None

    async def run(self, connection: LiveConnection) -> None:
        game_id, reactions = self.visit.game_id, self.reactions
        heard = ReactionFeed(reactions, connection.changed) if reactions else None
        with (
            self.watchers.watching(game_id, connection.changed) as watch,
            self.watchers.presence.visiting(self.visit),
            reactions.listening(game_id, heard) if reactions and heard else nullcontext(),
        ):
            messages: list[str] = []
            while True:
                previews = [asked for text in messages if (asked := self._read(text))]
                snapshot = await self._latest(connection, watch)
                # The page may have had a newer view from another server.
                if any(asked.version > snapshot.table.version for asked in previews):
                    snapshot = await self._latest(connection, watch, reload=True)
                await self._send_if_new(connection, snapshot)
                for asked in previews:
                    await connection.send(self._answer(connection.client, snapshot.table, asked))
                if heard:
                    await heard.send(connection, snapshot.table)
                connection.answer_at_once = partial(
                    self._answer_now, connection.client, snapshot.table
                )
                messages = await connection.wait()

    def _answer_now(self, client: Client, table: Table, text: str) -> bytes | None:
        asked = self._read(text)
        if asked is None or asked.version > table.version:
            return None
        return self._answer(client, table, asked)

    def _read(self, text: str) -> PreviewMessage | None:
        """Any other message asks for the view. A hidden page says so, to get alerts meanwhile."""
        try:
            return PreviewMessage.model_validate_json(text)
        except ValidationError:
            looking = _LOOKING.get(text, self.visit.looking)
            self.watchers.presence.update(self.visit, self.visit.holders, looking=looking)
            self.last_sent = None
            return None

    async def _latest(
        self, connection: LiveConnection, watch: Watch, *, reload: bool = False
    ) -> Snapshot:
        # The player may just have taken their seat through another server, or deleted the game.
        snapshot = await watch.latest(reload=await connection.check_access() or reload)
        while await connection.check_access():  # It may have changed during the load.
            snapshot = await watch.latest(reload=True)
        return snapshot

    async def _send_if_new(self, connection: LiveConnection, snapshot: Snapshot) -> None:
        table, present = snapshot
        client = connection.client
        if SCREEN in self.visit.holders and not table.screen_of(client.player):
            raise NoSuchGame  # It must not go on to be sent its owner's hand.
        own = visitor_ids(table, client.player)
        self.watchers.presence.update(self.visit, own, looking=self.visit.looking)
        present_or_own = present | own
        away = [seat.holders.isdisjoint(present_or_own) for seat in table.seats]
        if (news := (table.version, away, present & ROLES, client.player)) != self.last_sent:
            self.last_sent = news
            view = view_json(client, self.tables, table, self.seat, self.events_from, present)
            if self.events_from is not None:
                self.events_from = view.event_count
            await connection.send(view.fields + view.events)

    def _answer(self, client: Client, table: Table, asked: PreviewMessage) -> bytes:
        """With the status and the body that the route for previews would give."""
        seat = self.seat if asked.seat is None else asked.seat
        try:
            self.load.shed()
            result = self.tables.preview(table, client.player, seat, asked.preview)
        except Refusal as refusal:
            status, body = status_of(refusal), to_json(Refused.of(refusal))
        else:
            status, body = 200, preview_json(result)
        return b'{"ask":%d,"status":%d,"body":%b}' % (asked.ask, status, body)
