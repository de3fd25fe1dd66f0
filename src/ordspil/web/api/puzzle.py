"""The daily puzzle."""

from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from ordspil.ordkamp.game import Ordkamp
from ordspil.puzzle.view import PuzzleView
from ordspil.tables.inputs import parsed
from ordspil.web.api.bodies import Body
from ordspil.web.api.dependencies import ClientDep, PuzzleDep
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/puzzle", tags=["puzzle"])


class Trying(Body):
    day: Annotated[date, Field(strict=False)]
    tiles: list[Any]


@router.get("")
def get_puzzle(client: ClientDep, puzzle: PuzzleDep) -> PuzzleView:
    """Today's position, with this player's tries and streak. `answer` is null until the end."""
    return puzzle.view(client.player)


@router.post("/tries")
def try_move(client: ClientDep, puzzle: PuzzleDep, body: Trying) -> PuzzleView:
    """Safe to repeat: the same tiles again spend no second try."""
    client.spend(quotas.PUZZLE_TRIES)
    play = parsed(Ordkamp.drafts, {"tiles": body.tiles}, "body")
    puzzle.attempt(client.player, body.day, play.laid)
    client.cookie.keep()
    return puzzle.view(client.player)
