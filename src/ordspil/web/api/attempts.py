"""Second attempts at the turns of a review."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from ordspil.errors import BadInput
from ordspil.ordkamp import cgp
from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.placement import judge
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import Option, Rated, option
from ordspil.ordkamp.rules import check_exchange
from ordspil.ordkamp.ruleset import ORIGINAL_RULES, in_order
from ordspil.tables.inputs import parsed
from ordspil.tables.refusals import MalformedRequest
from ordspil.web.api.bodies import Body, Text
from ordspil.web.api.dependencies import ClientDep, ReviewsDep, WordsDep, WorkersDep
from ordspil.web.api.reviews import Common
from ordspil.web.http import quotas
from ordspil.words import Lexicon, normalise

router = APIRouter(prefix="/api", tags=["reviews"])


class Attempt(Body):
    cgp: Text
    tiles: list[Any]
    exchanged: Text | None = Field(None, description="With no tiles. Empty for a pass.")


@router.post("/attempts")
async def rate_attempt(
    client: ClientDep,
    words: WordsDep,
    reviews: ReviewsDep,
    workers: WorkersDep,
    body: Attempt,
    common: Common = False,
) -> Rated:
    """What a move is worth, on the scale of the deep review that the position is from."""
    client.spend(quotas.HINTS)
    position = _position(body.cgp)
    move = _move(position, body, words)
    return await workers.run(
        lambda: reviews.judge(position.ruleset, common=common).rate(position, move)
    )


def _position(line: str) -> Position:
    try:
        position = cgp.parse(line, ORIGINAL_RULES)
    except BadInput as error:
        raise MalformedRequest("cgp", "value_error") from error
    # With an empty rack, or one that the unseen tiles belie, no search can run.
    if not position.rack or not position.unseen or position.other_rack not in ("", position.unseen):
        raise MalformedRequest("cgp", "value_error")
    return position


def _move(position: Position, body: Attempt, words: Lexicon) -> Option:
    if body.exchanged is None:
        tiles = parsed(Ordkamp.drafts, {"tiles": body.tiles}, "body").laid
        play = judge(position.ruleset, position.board, position.rack, tiles, words)
        return option(position, play.tiles)
    if body.tiles:
        raise MalformedRequest("exchanged", "value_error")
    if letters := normalise(body.exchanged):
        check_exchange(position.ruleset, position.bag, position.rack, letters)
    return option(position, (), in_order(letters))
