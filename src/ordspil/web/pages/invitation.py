"""The page of an invitation, which says who invites to what before any script has run.

That is all that a messaging app reads when it shows a preview of the link.
"""

from fastapi import APIRouter, Request, Response

from ordspil.game import Refusal
from ordspil.storage.database import Unavailable
from ordspil.tables.service import Tables
from ordspil.web.api.dependencies import ClientDep, TablesDep
from ordspil.web.danish.wording import person_name
from ordspil.web.http.client import Client
from ordspil.web.pages.constants import GAME_LABELS
from ordspil.web.pages.rendering import assets, render

router = APIRouter(include_in_schema=False)


@router.api_route("/deltag/{code}", methods=["GET", "HEAD"])
def invitation(request: Request, client: ClientDep, tables: TablesDep, code: str) -> Response:
    image = client.link(assets.url("app/invitation.png"))
    page = render("invitation.html", heading=_heading(client, tables, code), image=image)
    return page.reply(request, "no-store")


def _heading(client: Client, tables: Tables, code: str) -> str | None:
    """None if there is nothing to join. The page's script then says why."""
    try:
        # The heading shows that a code is right, so a wrong one must cost as it does in the API.
        with client.trying_a_code():
            table = tables.invited_to(code)
    except (Refusal, Unavailable):
        return None
    if not any(seat.is_free for seat in table.seats):
        return None
    host = next((person_name(seat.name) for seat in table.seats if seat.host), "")
    game = GAME_LABELS[table.game.name]["name"]
    return f"{host} inviterer dig til {game}" if host else f"Du er inviteret til {game}"
