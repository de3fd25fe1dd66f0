"""Invitations, and what the host does before a game begins."""

from typing import Any

from fastapi import APIRouter, Response

from ordspil.tables import lobby, refusals, screens, way_back
from ordspil.tables.service import Change, Tables
from ordspil.tables.table import Table, TimedContext
from ordspil.tables.views import Invitation, invitation_view, open_invite
from ordspil.web.api.bodies import Joining, NewSeat
from ordspil.web.api.dependencies import ClientDep, NamedSeat, OpponentsDep, PlayersDep, TablesDep
from ordspil.web.api.openapi import View
from ordspil.web.api.qr import SvgResponse, qr_svg
from ordspil.web.api.seats import seat_requests
from ordspil.web.api.views import changed_view_reply, invite_url, view_reply
from ordspil.web.http.client import Client

router = APIRouter(prefix="/api", tags=["lobby"])


@router.get("/invites/{code}")
def read_invitation(client: ClientDep, tables: TablesDep, code: str) -> Invitation:
    """Who is at the table, its options, and what lies in the open."""
    invitation = invitation_view(_invited_to(client, tables, code), client.player)
    # With its cookie now, a browser can ask for its seat again if the reply to joining is lost.
    client.cookie.keep()
    return invitation


@router.post("/invites/{code}/decline", status_code=204)
def decline(client: ClientDep, tables: TablesDep, code: str) -> Response:
    """Say no to a challenge. Safe to repeat."""
    player = client.player
    game_id = _invited_to(client, tables, code).id
    tables.change(game_id, lambda table, _: lobby.decline(table, player), player)
    return Response(status_code=204)


@router.post("/join", response_model=View)
def join(client: ClientDep, tables: TablesDep, players: PlayersDep, body: Joining) -> Response:
    """Take a seat by an invitation's code, accept a challenge, or become a shared screen."""
    player = client.player
    found = _invited_to(client, tables, body.invite)
    name = players.name(player) or "" if body.name is None else body.name

    def enter(table: Table, context: TimedContext) -> Table:
        if body.screen:
            return screens.join(table, player)
        # A new invitation back has a new code, and may have been made since the table was found.
        if way_back.invited_seats(table) and table.invite == found.invite:
            return way_back.come_back(table, player, context)
        return lobby.join(table, player, name, context)

    table = tables.change(found.id, enter, player)
    client.cookie.keep()
    return view_reply(client, tables, table)


@router.get("/games/{game_id}/qr", response_class=SvgResponse)
def invitation_qr_code(client: ClientDep, tables: TablesDep, game_id: str) -> str:
    code = open_invite(tables.get(game_id, client.player))
    if code is None:
        raise refusals.TableStarted
    return qr_svg(invite_url(client, code))


@router.put("/games/{game_id}/seats/{number}/invitation", response_model=View)
def invite_back(
    client: ClientDep, tables: TablesDep, game_id: str, number: int, seat: NamedSeat = None
) -> Response:
    """Let one new device take a seat that a computer holds for a person, by the view's `invite`."""

    def invite(table: Table, _: TimedContext) -> Table:
        table.check_not_a_screen(client.player)
        return way_back.invite(table, number)

    return view_reply(client, tables, tables.change_as(client.player, seat, game_id, invite), seat)


@router.delete("/games/{game_id}/seats/{number}/invitation", response_model=View)
def cancel_invitation_back(
    client: ClientDep, tables: TablesDep, game_id: str, number: int, seat: NamedSeat = None
) -> Response:
    table = tables.change_as(
        client.player, seat, game_id, lambda table, _: way_back.cancel(table, number)
    )
    return view_reply(client, tables, table, seat)


@router.post("/games/{game_id}/start", response_model=View)
def start(client: ClientDep, tables: TablesDep, game_id: str, seat: NamedSeat = None) -> Response:
    """Begin with those who are seated. A shared screen may, as well as the host."""
    player = client.player
    if tables.get(game_id, player).screen_of(player):
        return view_reply(client, tables, tables.change_as(player, seat, game_id, lobby.start))
    return _as_host(client, tables, game_id, seat, lobby.start)


@router.put("/games/{game_id}/options", response_model=View)
def set_options(
    client: ClientDep, tables: TablesDep, game_id: str, body: dict[str, Any], seat: NamedSeat = None
) -> Response:
    def choose(table: Table, context: TimedContext) -> Table:
        return lobby.set_options(table, body, context)

    return _as_host(client, tables, game_id, seat, choose)


@router.post("/games/{game_id}/seats", response_model=View)
def add_seat(
    client: ClientDep,
    tables: TablesDep,
    opponents: OpponentsDep,
    game_id: str,
    body: NewSeat,
    seat: NamedSeat = None,
) -> Response:
    def add(table: Table, context: TimedContext) -> Table:
        (request,) = seat_requests([body], client.player, opponents, table.seats)
        return lobby.add_seat(table, client.player, request, context)

    return _as_host(client, tables, game_id, seat, add)


@router.delete("/games/{game_id}/seats/{number}", response_model=View)
def remove_seat(
    client: ClientDep, tables: TablesDep, game_id: str, number: int, seat: NamedSeat = None
) -> Response:
    """Free a seat that is taken or kept for someone, or take away one that is free."""

    def remove(table: Table, context: TimedContext) -> Table:
        return lobby.remove_seat(table, client.player, number, context)

    return _as_host(client, tables, game_id, seat, remove)


def _invited_to(client: Client, tables: Tables, code: str) -> Table:
    with client.trying_a_code():
        return tables.invited_to(code, client.player)


def _as_host(
    client: Client, tables: Tables, game_id: str, seat: int | None, change: Change
) -> Response:
    table = tables.change_as_host(client.player, seat, game_id, change)
    return changed_view_reply(client, tables, table, seat)
