"""The people whom a player has played."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from ordspil.players.opponents import Opponent
from ordspil.web.api.dependencies import ClientDep, OpponentsDep
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/opponents", tags=["player"])


@dataclass(frozen=True, slots=True)
class OpponentList:
    opponents: list[Opponent]


@router.get("")
def list_opponents(client: ClientDep, opponents: OpponentsDep) -> OpponentList:
    """The last played first, with this player's record against each."""
    return OpponentList(opponents.all(client.player))


@router.put("/{opponent_id}/block", status_code=204)
def block(client: ClientDep, opponents: OpponentsDep, opponent_id: str) -> Response:
    """Hide their challenges and messages, and refuse their rematches. They are not told."""
    client.spend(quotas.SETTINGS)
    opponents.block(client.player, opponent_id)
    return Response(status_code=204)


@router.delete("/{opponent_id}/block", status_code=204)
def unblock(client: ClientDep, opponents: OpponentsDep, opponent_id: str) -> Response:
    client.spend(quotas.SETTINGS)
    opponents.unblock(client.player, opponent_id)
    return Response(status_code=204)
