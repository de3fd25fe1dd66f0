"""A player's results."""

from fastapi import APIRouter

from ordspil.tables.games import GAMES
from ordspil.tables.statistics import statistics
from ordspil.web.api.visit import Visitor
from ordspil.web.replies import Json

router = APIRouter(prefix="/api", tags=["player"])


@router.get("/statistics")
def get_statistics(visit: Visitor) -> Json:
    """For each game: wins by level, scores over time, and the best word."""
    summaries, _ = visit.site.tables.store.summaries(visit.browser)
    return Json({name: statistics(game, summaries, visit.browser) for name, game in GAMES.items()})
