"""Reviews of Ordkamp, of a finished game or of a file."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request

from ordspil.ordkamp.review import Review
from ordspil.reviews.jobs import Job
from ordspil.web.api.dependencies import ClientDep, LanesDep, LoadDep, ReviewsDep, TablesDep
from ordspil.web.api.records import finished_game, names_at
from ordspil.web.http import quotas
from ordspil.web.http.client import Client
from ordspil.web.load import Load

# A route here has a turn in a lane only while it looks for the review, and not while it waits.
router = APIRouter(prefix="/api", tags=["reviews"])

Common = Annotated[bool, Query(description="Suggest only common words.")]
Wait = Annotated[bool, Query(description="If false, give the verdicts that there are so far.")]


@router.get("/games/{game_id}/review")
async def review_game(
    client: ClientDep,
    lanes: LanesDep,
    load: LoadDep,
    tables: TablesDep,
    reviews: ReviewsDep,
    game_id: str,
    common: Common = False,
    wait: Wait = True,
) -> Review:
    """The review of a finished game."""

    def find() -> tuple[Job, tuple[str, str]]:
        table = finished_game(client, tables, game_id)
        admit = partial(_admit, client, load)
        return reviews.of_game(table.id, table.state, common=common, admit=admit), names_at(table)

    async with lanes.reading.turn():
        job, names = await to_thread.run_sync(find, abandon_on_cancel=True)
    return replace(await job.review(deep=wait), names=names)


@router.post("/records/review")
async def review_file(
    client: ClientDep,
    lanes: LanesDep,
    load: LoadDep,
    reviews: ReviewsDep,
    request: Request,
    common: Common = False,
    wait: Wait = True,
) -> Review:
    """The review of the GCG file that is the body. Nothing is stored."""
    content, admit = await request.body(), partial(_admit, client, load)
    async with lanes.reviews.turn():
        job = await to_thread.run_sync(lambda: reviews.of_file(content, common=common, admit=admit))
    return await job.review(deep=wait)


def _admit(client: Client, load: Load) -> None:
    load.shed()
    client.spend(quotas.REVIEWS)
