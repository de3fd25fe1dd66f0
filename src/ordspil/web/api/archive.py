"""Earlier days' puzzles, and extra ones."""

from typing import Annotated, Any

from fastapi import APIRouter, Path

from ordspil.ordkamp.game import Ordkamp
from ordspil.puzzle.view import ArchivedPuzzle, ArchiveView
from ordspil.tables.inputs import parsed
from ordspil.web.api.bodies import Body
from ordspil.web.api.dependencies import ArchiveDep, ClientDep
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/puzzles", tags=["puzzle"])

Name = Annotated[str, Path(description="An earlier day, as 2026-12-24, or an extra's number.")]


class ArchiveTry(Body):
    tiles: list[Any]


@router.get("")
def list_puzzles(client: ClientDep, archive: ArchiveDep) -> ArchiveView:
    """The days that can be played, how this player has done, and their next extra puzzle."""
    return archive.overview(client.player)


@router.get("/{name}")
def get_archived_puzzle(client: ClientDep, archive: ArchiveDep, name: Name) -> ArchivedPuzzle:
    client.spend(quotas.PRACTICE)
    return archive.view(client.player, name)


@router.post("/{name}/tries")
def try_archived_puzzle(
    client: ClientDep, archive: ArchiveDep, name: Name, body: ArchiveTry
) -> ArchivedPuzzle:
    """Safe to repeat: the same tiles again spend no second try."""
    client.spend(quotas.PRACTICE)
    play = parsed(Ordkamp.drafts, {"tiles": body.tiles}, "body")
    archive.attempt(client.player, name, play.laid)
    client.cookie.keep()
    return archive.view(client.player, name)
