"""A person's action: the request that all else makes way for."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError

from ordspil.tables import play
from ordspil.web.api.bodies import Acting
from ordspil.web.api.dependencies import (
    ClientDep,
    EventsFrom,
    NamedSeat,
    TablesDep,
    WatchersDep,
    client_of,
    site_of,
)
from ordspil.web.api.openapi import View
from ordspil.web.api.views import view_reply


class _Query(BaseModel):
    seat: NamedSeat = None
    events_from: EventsFrom = None


class _QuicklyBound(APIRoute):
    """FastAPI binds a request slower than the rules judge it, so it gets only bad ones."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle_as_usual = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                body = Acting.model_validate_json(await request.body())
                query = _Query.model_validate(dict(request.query_params))
            except ValidationError:
                return await handle_as_usual(request)
            client, site = await client_of(request), site_of(request)
            game_id = request.path_params["game_id"]
            return await act(
                client, site.tables, site.watchers, game_id, body, query.seat, query.events_from
            )

        return handle


router = APIRouter(tags=["games"], route_class=_QuicklyBound)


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
