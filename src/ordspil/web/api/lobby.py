"""Invitations, and what the host does before a game begins."""

from typing import Any

from fastapi import APIRouter, Response

from ordspil.tables import lobby, refusals
from ordspil.tables.service import Change
from ordspil.tables.table import Moment, Table
from ordspil.tables.views import invitation_view
from ordspil.web.api.bodies import Joining, NewSeat
from ordspil.web.api.visit import NamedSeat, Visit, Visitor
from ordspil.web.qr import qr_svg
from ordspil.web.replies import Json

router = APIRouter(prefix="/api", tags=["lobby"])


@router.get("/invites/{code}")
def read_invitation(visit: Visitor, code: str) -> Json:
    """Who is at the table, and its options."""
    return Json(invitation_view(_invited_to(visit, code), visit.browser))


@router.post("/join")
def join(visit: Visitor, body: Joining) -> Json:
    table = visit.site.tables.change(
        _invited_to(visit, body.invite).id,
        lambda table, moment: lobby.join(table, visit.browser, body.name, moment),
    )
    visit.identity.keep()
    return Json(visit.view(table))


@router.get("/games/{game_id}/qr")
def invitation_qr_code(visit: Visitor, game_id: str) -> Response:
    url = visit.invite_url(visit.table(game_id))
    if url is None:
        raise refusals.TableStarted
    return Response(qr_svg(url), media_type="image/svg+xml")


@router.post("/games/{game_id}/start")
def start(visit: Visitor, game_id: str, seat: NamedSeat = None) -> Json:
    """Begin with those who are seated."""
    return _as_host(visit, game_id, lobby.start, seat)


@router.put("/games/{game_id}/options")
def set_options(visit: Visitor, game_id: str, body: dict[str, Any], seat: NamedSeat = None) -> Json:
    return _as_host(visit, game_id, lambda table, _: lobby.set_options(table, body), seat)


@router.post("/games/{game_id}/seats")
def add_seat(visit: Visitor, game_id: str, body: NewSeat, seat: NamedSeat = None) -> Json:
    def add(table: Table, moment: Moment) -> Table:
        return lobby.add_seat(table, visit.browser, body.request(), moment)

    return _as_host(visit, game_id, add, seat)


@router.delete("/games/{game_id}/seats/{number}")
def remove_seat(visit: Visitor, game_id: str, number: int, seat: NamedSeat = None) -> Json:
    """Open a seat that is taken, or take away one that is open."""

    def remove(table: Table, moment: Moment) -> Table:
        if table.held_by(visit.browser) == (number,):
            raise refusals.NotHost
        return lobby.remove_seat(table, number, moment)

    return _as_host(visit, game_id, remove, seat)


def _invited_to(visit: Visit, code: str) -> Table:
    with visit.site.limits.trying_a_code(visit.connection):
        return visit.site.tables.invited_to(code)


def _as_host(visit: Visit, game_id: str, change: Change, seat: int | None) -> Json:
    def if_host(table: Table, moment: Moment) -> Table:
        if not lobby.may_host(table, visit.browser, visit.present_at(table)):
            raise refusals.NotHost
        return change(table, moment)

    return visit.change(game_id, if_host, seat)
