"""Sending a reaction, and the WebSocket that brings a table's reactions as they are sent."""

import asyncio
from collections import deque
from functools import partial

from fastapi import APIRouter, Response, WebSocket
from pydantic_core import to_json

from ordspil.players.reactions import PAUSE_SECONDS, Face, Reaction, Reactions
from ordspil.storage.threads import on_a_thread
from ordspil.tables.watchers import Watchers
from ordspil.web.api.bodies import Body
from ordspil.web.api.dependencies import (
    ClientDep,
    NamedSeat,
    ReactionsDep,
    TablesDep,
    TopicsDep,
    WatchersDep,
)
from ordspil.web.api.sockets import LiveConnection, serve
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


@router.websocket("/{game_id}/reactions")
async def follow_reactions(
    socket: WebSocket,
    client: ClientDep,
    reactions: ReactionsDep,
    watchers: WatchersDep,
    topics: TopicsDep,
    game_id: str,
) -> None:
    serve(socket, client, topics, partial(_feed, reactions, watchers, game_id))


async def _feed(
    reactions: Reactions, watchers: Watchers, game_id: str, connection: LiveConnection
) -> None:
    """Each message is a list. It is empty on connecting, and may be in answer to the page's."""
    loop, unsent = asyncio.get_running_loop(), deque[Reaction](maxlen=_MOST_UNSENT)

    def note(reaction: Reaction) -> None:
        unsent.append(reaction)
        loop.call_soon_threadsafe(connection.changed.set)

    with (
        watchers.watching(game_id, connection.changed) as watch,
        reactions.listening(game_id, note),
    ):
        is_asked = True
        while True:
            table, _ = await watch.latest(reload=await connection.check_access())
            player = connection.client.player
            table.seat_of(player, None)
            if heard := [unsent.popleft() for _ in range(len(unsent))]:
                heard = await on_a_thread(reactions.shown_to, player, table, heard)
            if heard or is_asked:
                await connection.send(to_json(heard))
            is_asked = bool(await connection.wait())
