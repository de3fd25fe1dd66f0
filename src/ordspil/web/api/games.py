"""Creating, listing and playing games."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from ordspil.tables import play
from ordspil.tables.games import GAMES, GameName
from ordspil.tables.summary import ListedGame
from ordspil.tables.table import Table, TimedContext
from ordspil.web.api.bodies import Acting, NewGame
from ordspil.web.api.dependencies import ClientDep, NamedSeat, ShortcutDep, TablesDep
from ordspil.web.api.openapi import Hint, View
from ordspil.web.api.views import changed_view_reply, view_reply
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/games", tags=["games"])


@dataclass(frozen=True, slots=True)
class GameList:
    games: list[ListedGame]
    total: int


# Routes are tried in order, and this is most of all requests after previews.
@router.post("/{game_id}/actions", response_model=View)
async def act(
    client: ClientDep,
    tables: TablesDep,
    shortcut: ShortcutDep,
    game_id: str,
    body: Acting,
    seat: NamedSeat = None,
) -> Response:
    """Answers once the action is stored, with the quick computers' replies."""
    acting = seat if body.seat is None else body.seat
    submission = play.Submission(body.key, body.step, acting, body.action)

    def change(table: Table, context: TimedContext) -> Table:
        return play.act(table, client.browser, submission, context)

    def store() -> Response:
        table = tables.change_as(client.browser, acting, game_id, change)
        return view_reply(client, tables, table, acting)

    return await shortcut.run(store)


@router.get("")
def list_games(
    client: ClientDep,
    tables: TablesDep,
    game: GameName | None = None,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 1000,
) -> GameList:
    """This browser's games, the last changed first."""
    summaries, total = tables.summaries(client.browser, game, offset, limit)
    return GameList([summary.view(client.browser) for summary in summaries], total)


@router.post("", status_code=201, response_model=View)
def create_game(client: ClientDep, tables: TablesDep, body: NewGame) -> Response:
    client.spend(quotas.NEW_GAMES)
    seats = [seat.request() for seat in body.seats]
    table = tables.create(GAMES[body.game], client.browser, seats, body.options or {})
    client.cookie.keep()
    return view_reply(client, tables, table, status=201)


@router.get("/{game_id}", response_model=View)
def get_game(
    client: ClientDep, tables: TablesDep, game_id: str, seat: NamedSeat = None
) -> Response:
    return view_reply(client, tables, tables.get(game_id, client.browser), seat)


@router.delete("/{game_id}", status_code=204)
def leave_game(client: ClientDep, tables: TablesDep, game_id: str) -> Response:
    """Leave for good. Other people keep the game, without this player's name."""
    tables.leave(game_id, client.browser)
    return Response(status_code=204)


@router.get("/{game_id}/hint", response_model=Hint)
def hint(client: ClientDep, tables: TablesDep, game_id: str, seat: NamedSeat = None) -> Any:
    client.spend(quotas.HINTS)
    return tables.hint(game_id, client.browser, seat)


@router.post("/{game_id}/seats/{number}/drop", response_model=View)
def drop_seat(
    client: ClientDep, tables: TablesDep, game_id: str, number: int, seat: NamedSeat = None
) -> Response:
    """Go on without a person who keeps the table waiting: with a stand-in, or by winning."""

    def drop(table: Table, context: TimedContext) -> Table:
        return play.drop(table, client.browser, number, context)

    return view_reply(client, tables, tables.change_as(client.browser, seat, game_id, drop), seat)


@router.post("/{game_id}/seats/{number}/reclaim", response_model=View)
def reclaim_seat(
    client: ClientDep, tables: TablesDep, game_id: str, number: int, seat: NamedSeat = None
) -> Response:
    """Take a seat back from its stand-in."""

    def reclaim(table: Table, context: TimedContext) -> Table:
        return play.reclaim(table, client.browser, number, context)

    table = tables.change_as(client.browser, seat, game_id, reclaim)
    return view_reply(client, tables, table, seat)


@router.post("/{game_id}/rematch", response_model=View)
def rematch(client: ClientDep, tables: TablesDep, game_id: str, seat: NamedSeat = None) -> Response:
    """The view of the game that follows this one: the same game for everyone who asks."""
    client.spend(quotas.NEW_GAMES)
    return changed_view_reply(client, tables, tables.rematch(game_id, client.browser), seat)
