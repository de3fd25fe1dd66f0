"""Creating, listing and playing games."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from ordspil.players.opponents import Challenge
from ordspil.tables import play
from ordspil.tables.games import GAMES, GameName
from ordspil.tables.summary import ListedGame
from ordspil.tables.table import Table, TimedContext
from ordspil.web.api.bodies import NewGame
from ordspil.web.api.dependencies import (
    ClientDep,
    EventsFrom,
    ListsDep,
    NamedSeat,
    OpponentsDep,
    PlayersDep,
    TablesDep,
)
from ordspil.web.api.openapi import Hint, View
from ordspil.web.api.seats import seat_requests, with_own_name
from ordspil.web.api.views import changed_view_reply, view_reply
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/games", tags=["games"])


@dataclass(frozen=True, slots=True)
class GameList:
    games: list[ListedGame]
    total: int
    challenges: list[Challenge]


@router.get("")
def list_games(
    client: ClientDep,
    lists: ListsDep,
    opponents: OpponentsDep,
    game: GameName | None = None,
    over: Annotated[bool | None, Query(description="Only finished games, or only others.")] = None,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 1000,
) -> GameList:
    """The player's games, the last changed first, and the challenges that wait for them."""
    player, now = client.player, time.time()
    summaries, total = lists.page(player, game, over, offset, limit)
    listed = [summary.view(player, now) for summary in summaries]
    return GameList(listed, total, opponents.challenges(player))


@router.post("", status_code=201, response_model=View)
def create_game(
    client: ClientDep,
    tables: TablesDep,
    opponents: OpponentsDep,
    players: PlayersDep,
    body: NewGame,
) -> Response:
    client.spend(quotas.NEW_GAMES)
    seats = seat_requests(body.seats, client.player, opponents)
    if any(seat.opponent for seat in seats):
        seats = with_own_name(seats, players.name(client.player))
    table = tables.create(
        GAMES[body.game],
        client.player,
        seats,
        body.options or {},
        key=body.key,
        head_start=body.head_start,
        screen=body.screen,
    )
    client.cookie.keep()
    return view_reply(client, tables, table, status=201)


@router.get("/{game_id}", response_model=View)
def get_game(
    client: ClientDep,
    tables: TablesDep,
    game_id: str,
    seat: NamedSeat = None,
    events_from: EventsFrom = None,
) -> Response:
    table = tables.get(game_id, client.player)
    return view_reply(client, tables, table, seat, events_from=events_from)


@router.delete("/{game_id}", status_code=204)
def leave_game(
    client: ClientDep,
    tables: TablesDep,
    game_id: str,
    if_alone: Annotated[bool, Query(description="Refuse if another player has a seat.")] = False,
) -> Response:
    """Leave for good. Other people keep the game, without this player's name."""
    tables.leave(game_id, client.player, if_alone=if_alone)
    return Response(status_code=204)


@router.get("/{game_id}/hint", response_model=Hint)
def hint(client: ClientDep, tables: TablesDep, game_id: str, seat: NamedSeat = None) -> Any:
    client.spend(quotas.HINTS)
    return tables.hint(game_id, client.player, seat)


@router.post("/{game_id}/seats/{number}/drop", response_model=View)
def drop_seat(
    client: ClientDep, tables: TablesDep, game_id: str, number: int, seat: NamedSeat = None
) -> Response:
    """Go on without a person who keeps the table waiting: with a stand-in, or by winning."""

    def drop(table: Table, context: TimedContext) -> Table:
        return play.drop(table, client.player, number, context)

    return view_reply(client, tables, tables.change_as(client.player, seat, game_id, drop), seat)


@router.post("/{game_id}/seats/{number}/reclaim", response_model=View)
def reclaim_seat(
    client: ClientDep, tables: TablesDep, game_id: str, number: int, seat: NamedSeat = None
) -> Response:
    """Take a seat back from its stand-in."""

    def reclaim(table: Table, context: TimedContext) -> Table:
        return play.reclaim(table, client.player, number, context)

    table = tables.change_as(client.player, seat, game_id, reclaim)
    return view_reply(client, tables, table, seat)


@router.post("/{game_id}/rematch", response_model=View)
def rematch(
    client: ClientDep,
    tables: TablesDep,
    opponents: OpponentsDep,
    game_id: str,
    seat: NamedSeat = None,
) -> Response:
    """The view of the game that follows this one: the same game for everyone who asks."""
    client.spend(quotas.NEW_GAMES)
    table = tables.rematch(game_id, client.player, partial(opponents.check_rematch, client.player))
    return changed_view_reply(client, tables, table, seat)
