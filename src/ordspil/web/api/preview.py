"""Previews, which are three requests in four.

FastAPI would take as long to bind this route's arguments as the rules take to answer, so the route
reads its request itself, and describes it for OpenAPI.
"""

from fastapi import APIRouter, Request
from pydantic import TypeAdapter
from pydantic_core import from_json

from ordspil.tables.inputs import parsed
from ordspil.tables.refusals import MalformedRequest
from ordspil.tables.views import seat_view
from ordspil.web.api.visit import visit_of
from ordspil.web.replies import Json, explain

_SEAT = TypeAdapter[int | None](int | None)
_TAKES = {
    "parameters": [
        {"name": "game_id", "in": "path", "required": True, "schema": {"type": "string"}},
        {"name": "seat", "in": "query", "schema": {"type": "integer"}},
    ],
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object"}}},
    },
}

router = APIRouter(tags=["games"])


@router.post("/api/games/{game_id}/preview", openapi_extra=_TAKES)
async def preview(request: Request) -> Json:
    """What a move would give. It changes nothing, and works out of turn too."""
    visit = await visit_of(request)
    seat = parsed(_SEAT, request.query_params.get("seat"), "seat")
    try:
        body = from_json(await request.body())
    except ValueError as error:
        raise MalformedRequest("body", "json_invalid") from error
    table = await visit.table_quickly(request.path_params["game_id"])
    draft = parsed(table.game.drafts, body, "body")
    view = seat_view(table, visit.browser, seat)
    result = table.game.preview(view, draft, visit.site.tables.words())
    verdict = {"legal": result.refusal is None, "score": result.score, "words": result.words}
    return Json(verdict | (explain(result.refusal) if result.refusal else {}))
