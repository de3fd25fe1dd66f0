"""A person's action: the request that all else makes way for."""

from fastapi import APIRouter, Response

from ordspil.tables import play
from ordspil.web.api.bodies import Acting
from ordspil.web.api.dependencies import ClientDep, EventsFrom, NamedSeat, TablesDep, WatchersDep
from ordspil.web.api.openapi import View
from ordspil.web.api.views import view_reply

router = APIRouter(tags=["games"])


@router.post("/api/games/{game_id}/actions", response_model=View)
async def act(
    client: ClientDep,
    tables: TablesDep,
    watchers: WatchersDep,
    game_id: str,
    body: Acting,
    seat: NamedSeat = None,
    events_from: EventsFrom = None,
) -> Response:
    """Answers once the action is stored, with the quick computers' replies."""
    acting = seat if body.seat is None else body.seat
    submission = play.Submission(body.key, body.step, acting, body.action)
    table, player = await tables.act(game_id, client.cookie.device, submission)
    client.identify_as(player)
    present = frozenset() if table.is_all_own(player) else await watchers.present(game_id)
    return view_reply(client, tables, table, acting, events_from=events_from, present=present)
