"""JSON replies, and the status and body that each refusal gets."""

from typing import Any

from pydantic_core import to_json
from starlette.responses import Response

from ordspil import game
from ordspil.game import Refusal
from ordspil.tables import daily_puzzle
from ordspil.tables import refusals as table
from ordspil.web import refusals as site
from ordspil.web.danish import message_for

_STATUSES: dict[int, tuple[type[Refusal], ...]] = {
    403: (site.ForeignOrigin, table.NotYourSeat, table.NotHost, game.HintsOff),
    404: (
        site.NoSuchRoute,
        table.NoSuchGame,
        table.NoSuchSeat,
        table.UnknownInvite,
        table.UnknownTransfer,
    ),
    405: (site.WrongMethod,),
    409: (
        daily_puzzle.PuzzleExpired,
        daily_puzzle.PuzzleFinished,
        game.GameOver,
        game.NoHint,
        game.NotYourTurn,
        table.KeyReused,
        table.NotOver,
        table.NotStarted,
        table.StaleStep,
        table.TableFull,
        table.TableStarted,
        table.TooEarlyToDrop,
        table.TooFewForRematch,
    ),
    413: (site.TooLarge,),
    429: (site.TooManyRequests,),
    503: (site.StorageUnavailable,),
}
_AGAINST_THE_RULES = 422


class Json(Response):
    """Takes dataclasses as they are, several times faster than FastAPI's own encoder.

    Bytes are taken to be JSON already.
    """

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return content if isinstance(content, bytes) else to_json(content)


def explain(refusal: Refusal) -> dict[str, Any]:
    return {"reason": refusal.reason, "message": message_for(refusal), "details": vars(refusal)}


def refuse(refusal: Refusal) -> Response:
    listed = (status for status, kinds in _STATUSES.items() if isinstance(refusal, kinds))
    reply = Json(explain(refusal), next(listed, _AGAINST_THE_RULES))
    if isinstance(refusal, site.TooManyRequests):
        reply.headers["Retry-After"] = str(refusal.seconds)
    return reply
