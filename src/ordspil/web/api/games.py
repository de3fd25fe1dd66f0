"""Creating, listing and playing games."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from ordspil.tables import play
from ordspil.tables.games import GAMES
from ordspil.tables.table import Moment, Table
from ordspil.tables.views import seat_view
from ordspil.web import limits
from ordspil.web.api.bodies import Acting, GameName, NewGame
from ordspil.web.api.visit import NamedSeat, Visitor
from ordspil.web.replies import Json

router = APIRouter(prefix="/api/games", tags=["games"])


# Routes are tried in order, and this is most of all requests after previews.
@router.post("/{game_id}/actions")
async def act(visit: Visitor, game_id: str, body: Acting, seat: NamedSeat = None) -> Json:
    """Answers once the action is stored, with the quick computers' replies."""
    acting = seat if body.seat is None else body.seat
    submission = play.Submission(body.key, body.step, acting, body.action)

    def change(table: Table, moment: Moment) -> Table:
        return play.act(table, visit.browser, submission, moment)

    return await visit.site.actions.run(lambda: visit.change(game_id, change, acting))


@router.get("")
def list_games(
    visit: Visitor,
    game: GameName | None = None,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 1000,
) -> Json:
    """This browser's games, the last changed first."""
    summaries, total = visit.site.tables.store.summaries(visit.browser, game, offset, limit)
    return Json({"games": [summary.view(visit.browser) for summary in summaries], "total": total})


@router.post("", status_code=201)
def create_game(visit: Visitor, body: NewGame) -> Json:
    visit.spend(limits.NEW_GAMES)
    seats = [seat.request() for seat in body.seats]
    table = visit.site.tables.create(GAMES[body.game], visit.browser, seats, body.options or {})
    visit.identity.keep()
    return Json(visit.view(table), 201)


@router.get("/{game_id}")
def get_game(visit: Visitor, game_id: str, seat: NamedSeat = None) -> Json:
    table = visit.table(game_id)
    visit.site.thinkers.attend(table)
    return Json(visit.view(table, seat))


@router.delete("/{game_id}", status_code=204)
def leave_game(visit: Visitor, game_id: str) -> Response:
    """Leave for good. Other people keep the game, without this player's name."""
    visit.site.tables.leave(game_id, visit.browser)
    return Response(status_code=204)


@router.get("/{game_id}/hint")
def hint(visit: Visitor, game_id: str, seat: NamedSeat = None) -> Json:
    visit.spend(limits.HINTS)
    table = visit.table(game_id)
    return Json(table.game.hint(seat_view(table, visit.browser, seat), visit.site.tables.words()))


@router.post("/{game_id}/seats/{number}/drop")
def drop_seat(visit: Visitor, game_id: str, number: int, seat: NamedSeat = None) -> Json:
    """Go on without a person who keeps the table waiting: with a stand-in, or by winning."""
    return visit.change(
        game_id, lambda table, moment: play.drop(table, visit.browser, number, moment), seat
    )


@router.post("/{game_id}/seats/{number}/reclaim")
def reclaim_seat(visit: Visitor, game_id: str, number: int, seat: NamedSeat = None) -> Json:
    """Take a seat back from its stand-in."""
    return visit.change(
        game_id, lambda table, moment: play.reclaim(table, visit.browser, number, moment), seat
    )


@router.post("/{game_id}/rematch")
def rematch(visit: Visitor, game_id: str, seat: NamedSeat = None) -> Json:
    """The view of the game that follows this one: the same game for everyone who asks."""
    visit.spend(limits.NEW_GAMES)
    table = visit.site.tables.rematch(game_id, visit.browser)
    return Json(visit.view(table, seat if seat in table.held_by(visit.browser) else None))
