"""The record of a finished game of Ordkamp."""

from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import PlainTextResponse

from ordspil.ordkamp import gcg
from ordspil.ordkamp.game import Ordkamp
from ordspil.tables import refusals
from ordspil.tables.table import Table
from ordspil.web.api.dependencies import ClientDep, TablesDep

router = APIRouter(prefix="/api/games", tags=["records"])


def finished_game(client: ClientDep, tables: TablesDep, game_id: str) -> Table:
    """A record shows both racks, so there is none while the game is going on."""
    table = tables.get(game_id, client.player)
    if not isinstance(table.game, Ordkamp):
        raise refusals.NoSuchGame
    if table.status != "over":
        raise refusals.NotOver
    return table


FinishedGame = Annotated[Table, Depends(finished_game)]


@router.get("/{game_id}/gcg", response_class=PlainTextResponse)
def download_record(table: FinishedGame) -> PlainTextResponse:
    """The record of a finished game."""
    headers = {"Content-Disposition": f'attachment; filename="ordkamp-{table.id}.gcg"'}
    return PlainTextResponse(gcg.write(table.state, names_at(table)), headers=headers)


def names_at(table: Table) -> tuple[str, str]:
    first, second = table.seats
    return first.name or "Spiller 1", second.name or "Spiller 2"
