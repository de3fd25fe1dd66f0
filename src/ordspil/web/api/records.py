"""The record of a finished game of Ordkamp."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from ordspil.ordkamp import gcg
from ordspil.ordkamp.game import Ordkamp
from ordspil.tables import refusals
from ordspil.tables.table import Table
from ordspil.web.api.visit import Visitor

router = APIRouter(prefix="/api/games", tags=["records"])


def _finished_game(visit: Visitor, game_id: str) -> Table:
    """A record shows both racks, so there is none while the game is going on."""
    table = visit.table(game_id)
    if not isinstance(table.game, Ordkamp):
        raise refusals.NoSuchGame
    if table.status != "over":
        raise refusals.NotOver
    return table


FinishedGame = Annotated[Table, Depends(_finished_game)]


@router.get("/{game_id}/gcg", response_class=Response)
def download_record(table: FinishedGame) -> Response:
    """The record of a finished game."""
    headers = {"Content-Disposition": f'attachment; filename="ordkamp-{table.id}.gcg"'}
    return Response(record_of(table), media_type="text/plain", headers=headers)


def record_of(table: Table) -> str:
    names = [seat.name or f"Spiller {number}" for number, seat in enumerate(table.seats, 1)]
    return gcg.write(table.state, names)
