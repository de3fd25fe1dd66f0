"""Sending a reaction, and passing a table's reactions on over its game's socket."""

import asyncio

from fastapi import APIRouter, Response
from pydantic_core import to_json

from ordspil.players.reactions import PAUSE_SECONDS, Face, Reaction, Reactions
from ordspil.storage.threads import on_a_thread
from ordspil.tables.table import Table
from ordspil.web.api.bodies import Body
from ordspil.web.api.dependencies import (
    ClientDep,
    NamedSeat,
    ReactionsDep,
    TablesDep,
)
from ordspil.web.api.sockets import LiveConnection
from ordspil.web.http import quotas
from ordspil.web.http.refusals import TooManyRequests

_MOST_UNSENT = 50

router = APIRouter(prefix="/api/games", tags=["reactions"])


class NewReaction(Body):
    face: Face


@router.post("/{game_id}/reactions", status_code=204)
def react(
    client: ClientDep,
    tables: TablesDep,
    reactions: ReactionsDep,
    game_id: str,
    body: NewReaction,
    seat: NamedSeat = None,
) -> Response:
    client.spend(quotas.REACTIONS)
    if not reactions.send(tables.get(game_id, client.player), client.player, seat, body.face):
        raise TooManyRequests(PAUSE_SECONDS)
    return Response(status_code=204)


class ReactionFeed:
    """The reactions that one socket has yet to be sent."""

    __slots__ = ("_changed", "_loop", "_reactions", "_unsent")

    def __init__(self, reactions: Reactions, changed: asyncio.Event) -> None:
        self._reactions = reactions
        self._changed = changed
        self._loop = asyncio.get_running_loop()
        self._unsent: list[Reaction] = []

    def __call__(self, reaction: Reaction) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._note, reaction)

    async def send(self, connection: LiveConnection, table: Table) -> None:
        if self._unsent:
            heard, self._unsent, player = self._unsent, [], connection.client.player
            if shown := await on_a_thread(self._reactions.shown_to, player, table, heard):
                await connection.send(to_json({"reactions": shown}))

    def _note(self, reaction: Reaction) -> None:
        self._unsent = [*self._unsent, reaction][-_MOST_UNSENT:]
        self._changed.set()
