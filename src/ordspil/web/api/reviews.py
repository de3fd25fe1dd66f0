"""Reviews of Ordkamp, of a finished game or of a file, and second attempts at their turns."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request

from ordspil import textfiles
from ordspil.errors import BadInput
from ordspil.ordkamp import cgp, gcg
from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.placement import judge
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import ENDGAME_SECONDS, Judge, Rated, Review, option, review
from ordspil.ordkamp.ruleset import ORIGINAL_RULES, Ruleset
from ordspil.tables.inputs import parsed
from ordspil.tables.refusals import MalformedRequest
from ordspil.web.api.bodies import Body, Text
from ordspil.web.api.dependencies import ClientDep, WordsDep
from ordspil.web.api.records import FinishedGame, record_of
from ordspil.web.http import quotas
from ordspil.web.http.client import Client
from ordspil.words import Lexicon

router = APIRouter(prefix="/api", tags=["reviews"])

_ATTEMPT_SECONDS = 0.3
# Reviews queue for threads of their own, so that they never use up those that moves need.
_reviewers = ThreadPoolExecutor(2, thread_name_prefix="reviewer")

Result = TypeVar("Result")
Common = Annotated[bool, Query(description="Suggest only common words.")]


class Attempt(Body):
    cgp: Text
    tiles: list[Any]


@router.get("/games/{game_id}/review")
async def review_game(
    client: ClientDep, words: WordsDep, table: FinishedGame, common: Common = False
) -> Review:
    """The review of a finished game."""
    return await _review(
        client, words, lambda: record_of(table), table.state.ruleset, common=common
    )


@router.post("/records/review")
async def review_file(
    client: ClientDep, words: WordsDep, request: Request, common: Common = False
) -> Review:
    """The review of the GCG file that is the body. Nothing is stored."""
    content = await request.body()
    return await _review(
        client, words, lambda: textfiles.decode(content), ORIGINAL_RULES, common=common
    )


@router.post("/attempts")
async def rate_attempt(
    client: ClientDep, words: WordsDep, body: Attempt, common: Common = False
) -> Rated:
    """What a play is worth, on the scale of the review that the position is from."""
    client.spend(quotas.HINTS)
    position = _position(body.cgp)
    tiles = parsed(Ordkamp.drafts, {"tiles": body.tiles}, "body").laid
    play = judge(position.ruleset, position.board, position.rack, tiles, words)

    def rate(seconds: float) -> Rated:
        return Judge(words, position.ruleset, common=common).rate(
            position, option(position, play.tiles), seconds
        )

    return await _queued(rate, _ATTEMPT_SECONDS)


async def _review(
    client: Client, words: Lexicon, text: Callable[[], str], rules: Ruleset, *, common: bool
) -> Review:
    client.spend(quotas.REVIEWS)

    def work(seconds: float) -> Review:
        game = gcg.replay(gcg.read(text()), rules)
        return review(game, words, common=common, seconds=seconds)

    return await _queued(work, ENDGAME_SECONDS)


async def _queued(work: Callable[[float], Result], seconds: float) -> Result:
    """Time spent in the queue comes off the search, so replies stay quick under load."""
    deadline = time.monotonic() + seconds
    return await asyncio.get_running_loop().run_in_executor(
        _reviewers, lambda: work(max(0, deadline - time.monotonic()))
    )


def _position(line: str) -> Position:
    try:
        position = cgp.parse(line, ORIGINAL_RULES)
    except BadInput as error:
        raise MalformedRequest("cgp", "value_error") from error
    # With no tiles left for the opponent, or a rack that the unseen tiles belie, no search can run.
    if not position.unseen or position.other_rack not in ("", position.unseen):
        raise MalformedRequest("cgp", "value_error")
    return position
