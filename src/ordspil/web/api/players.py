"""A player: who they are, their statistics, and all their data at once."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from ordspil.players.climb import Climb
from ordspil.players.service import Me
from ordspil.players.statistics import Statistics
from ordspil.players.transfers import VALID_SECONDS
from ordspil.tables.games import GameName
from ordspil.web.api.bodies import Body, Text, WithCode
from ordspil.web.api.dependencies import ClientDep, PlayerDataDep, PlayersDep
from ordspil.web.api.qr import Link
from ordspil.web.http import quotas

router = APIRouter(prefix="/api", tags=["player"])

SettingName = Annotated[str, Field(min_length=1, max_length=50)]
SettingValue = Annotated[str, Field(max_length=1000)]


class ProfileChange(Body):
    name: Text | None = None
    settings: dict[SettingName, SettingValue | None] = Field({}, description="Null deletes one.")


@dataclass(frozen=True, slots=True)
class Transferred:
    games: int
    left_alone: Annotated[int, Field(exclude_if=lambda games: games == 0)]
    """Games that were not transferred, because this browser has another seat in them."""


@router.get("/me")
def get_me(client: ClientDep, players: PlayersDep) -> Me:
    """It gives a new browser its cookie, so that the next request can be repeated safely."""
    me = players.me(client.player, client.device)
    client.cookie.keep()
    return me


@router.patch("/me")
def update_me(client: ClientDep, players: PlayersDep, body: ProfileChange) -> Me:
    """Change the name, or the settings that are named. Games under way keep their names."""
    client.spend(quotas.SETTINGS)
    players.update(client.device, body.name, body.settings)
    return get_me(client, players)


@router.delete("/me", status_code=204)
def delete_everything(client: ClientDep, data: PlayerDataDep) -> Response:
    """Leave every game, and forget the player on all their devices."""
    data.delete(client.player)
    client.cookie.forget()
    return Response(status_code=204)


@router.get("/statistics")
def get_statistics(client: ClientDep, players: PlayersDep) -> dict[GameName, Statistics]:
    """For each game: wins by level, scores over time, and the best word."""
    return players.statistics(client.player)


@router.get("/climbs/{game}")
def get_climb(client: ClientDep, players: PlayersDep, game: GameName) -> Climb:
    """The player's last games against computers, and the level that suits them."""
    return players.climb(client.player, game)


@router.post("/transfers")
def offer_transfer(client: ClientDep, data: PlayerDataDep) -> Link:
    """A link that lets one other browser hold the player's present seats and streak too."""
    client.spend(quotas.TRANSFERS)
    code = data.offer_transfer(client.player)
    return Link.of(code, client.link(f"/overfoer/{code}"), VALID_SECONDS)


@router.post("/transfers/redeem")
def redeem_transfer(client: ClientDep, data: PlayerDataDep, body: WithCode) -> Transferred:
    """One way only: the player who made the link gains nothing. Safe to repeat."""
    with client.trying_a_code():
        shared = data.redeem_transfer(body.code, client.player)
    client.cookie.keep()
    return Transferred(*shared)
