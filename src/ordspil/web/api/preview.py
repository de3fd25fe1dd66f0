"""Previews over HTTP: three requests in four from a client that does not use its socket.

FastAPI would take as long to bind this route's arguments as the rules take to answer, so the route
reads its request itself, and describes it for OpenAPI.
"""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import TypeAdapter
from pydantic_core import from_json

from ordspil.game import Preview
from ordspil.tables.inputs import parsed
from ordspil.tables.refusals import MalformedRequest
from ordspil.web.api.dependencies import client_of, site_of
from ordspil.web.http.replies import Refused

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


@dataclass(frozen=True, slots=True)
class LegalMove:
    legal: Literal[True]
    score: int
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class IllegalMove(Refused):
    legal: Literal[False]
    score: int
    words: tuple[str, ...]


_LEGAL, _ILLEGAL = TypeAdapter(LegalMove), TypeAdapter(IllegalMove)


@router.post("/api/games/{game_id}/preview", openapi_extra=_TAKES)
async def preview(request: Request) -> LegalMove | IllegalMove:
    """What a move would give. It changes nothing, and works out of turn too."""
    client, site = await client_of(request), site_of(request)
    seat = parsed(_SEAT, request.query_params.get("seat"), "seat")
    try:
        draft = from_json(await request.body())
    except ValueError as error:
        raise MalformedRequest("body", "json_invalid") from error
    site.load.shed()
    table, player = await site.tables.find(request.path_params["game_id"], client.cookie.device)
    client.identify_as(player)
    return preview_reply(site.tables.preview(table, client.player, seat, draft))


def preview_reply(result: Preview) -> LegalMove | IllegalMove:
    if result.refusal is None:
        return LegalMove(True, result.score, result.words)
    why = Refused.of(result.refusal)
    return IllegalMove(why.reason, why.message, why.details, False, result.score, result.words)


def preview_json(result: Preview) -> bytes:
    reply = preview_reply(result)
    return _LEGAL.dump_json(reply) if isinstance(reply, LegalMove) else _ILLEGAL.dump_json(reply)
