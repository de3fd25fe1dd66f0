"""The daily puzzle."""

from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from ordspil.ordkamp.game import Ordkamp
from ordspil.tables.inputs import parsed
from ordspil.web import limits
from ordspil.web.api.bodies import Body
from ordspil.web.api.visit import Visitor
from ordspil.web.replies import Json

router = APIRouter(prefix="/api/puzzle", tags=["puzzle"])


class Trying(Body):
    day: Annotated[date, Field(strict=False)]
    tiles: list[Any]


@router.get("")
def get_puzzle(visit: Visitor) -> Json:
    """Today's position, with this browser's tries and streak. `answer` is null until the end."""
    return Json(visit.site.puzzle.view(visit.browser))


@router.post("/tries")
def try_move(visit: Visitor, body: Trying) -> Json:
    """Safe to repeat: the same tiles again spend no second try."""
    visit.spend(limits.PUZZLE_TRIES)
    play = parsed(Ordkamp.drafts, {"tiles": body.tiles}, "body")
    visit.site.puzzle.attempt(visit.browser, body.day, play.laid)
    visit.identity.keep()
    return get_puzzle(visit)
