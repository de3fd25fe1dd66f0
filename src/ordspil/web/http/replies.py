"""The status and the body that each refusal gets."""

from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json
from starlette.responses import Response

from ordspil import game
from ordspil.game import Refusal
from ordspil.players import refusals as player
from ordspil.practice import refusals as practice
from ordspil.puzzle import refusals as puzzle
from ordspil.tables import refusals as table
from ordspil.web.danish import message_for
from ordspil.web.http import refusals as site

_STATUSES: dict[int, tuple[type[Refusal], ...]] = {
    403: (
        site.ForeignOrigin,
        table.NotYourSeat,
        table.NotHost,
        table.OnlyAScreen,
        table.SeatReserved,
        game.HintsOff,
    ),
    404: (
        site.NoSuchRoute,
        table.NoSuchGame,
        table.NoSuchSeat,
        table.UnknownInvite,
        player.NoSuchDevice,
        player.UnknownCode,
        player.UnknownOpponent,
        player.UnknownTransfer,
        puzzle.NoSuchPuzzle,
        practice.NoSuchCard,
    ),
    405: (site.WrongMethod,),
    409: (
        player.PlayingEachOther,
        puzzle.PuzzleExpired,
        puzzle.PuzzleFinished,
        practice.StaleCard,
        game.GameOver,
        game.GamePaused,
        game.NoHint,
        game.NoPause,
        game.NotYourTurn,
        table.KeyReused,
        table.NoStandIn,
        table.NotAlone,
        table.NotOver,
        table.NotStarted,
        table.StaleStep,
        table.TableFull,
        table.TableStarted,
        table.TooEarlyToDrop,
        table.TooFewForRematch,
        table.TooManyScreens,
    ),
    413: (site.TooLarge,),
    429: (site.TooManyRequests,),
    503: (site.StorageUnavailable, site.Overloaded),
}
_AGAINST_THE_RULES = 422
_RETRY_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Refused:
    reason: str
    message: str
    """In Danish, and fit to show."""
    details: dict[str, Any]

    @classmethod
    def of(cls, refusal: Refusal) -> "Refused":
        return cls(refusal.reason, message_for(refusal), vars(refusal))


def status_of(refusal: Refusal) -> int:
    listed = (status for status, kinds in _STATUSES.items() if isinstance(refusal, kinds))
    return next(listed, _AGAINST_THE_RULES)


def refuse(refusal: Refusal) -> Response:
    status = status_of(refusal)
    reply = Response(to_json(Refused.of(refusal)), status, media_type="application/json")
    if isinstance(refusal, site.TooManyRequests):
        reply.headers["Retry-After"] = str(refusal.seconds)
    elif status == 503:
        reply.headers["Retry-After"] = str(_RETRY_SECONDS)
    return reply
