"""A player's data as a whole: its statistics, bringing it to another device, and deleting it."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from ordspil.players.statistics import Statistics
from ordspil.players.transfers import VALID_SECONDS
from ordspil.tables.games import GameName
from ordspil.web.api.bodies import Body, Text
from ordspil.web.api.dependencies import ClientDep, PlayersDep
from ordspil.web.api.qr import qr_svg
from ordspil.web.http import quotas

router = APIRouter(prefix="/api", tags=["player"])


class Redeeming(Body):
    code: Text


@dataclass(frozen=True, slots=True)
class Link:
    code: str
    url: str
    qr: str
    """The URL as an SVG."""
    seconds: int


@dataclass(frozen=True, slots=True)
class Transferred:
    games: int


@router.get("/statistics")
def get_statistics(client: ClientDep, players: PlayersDep) -> dict[GameName, Statistics]:
    """For each game: wins by level, scores over time, and the best word."""
    return players.statistics(client.browser)


@router.post("/transfers")
def offer_transfer(client: ClientDep, players: PlayersDep) -> Link:
    """A link that works once, and gives this browser's seats and streak to another too."""
    client.spend(quotas.TRANSFERS)
    code = players.offer_transfer(client.browser)
    url = client.link(f"/overfoer/{code}")
    return Link(code, url, qr_svg(url), VALID_SECONDS)


@router.post("/transfers/redeem")
def redeem_transfer(client: ClientDep, players: PlayersDep, body: Redeeming) -> Transferred:
    """One way only: the browser that made the link gains nothing."""
    with client.trying_a_code():
        giver = players.redeem_transfer(body.code)
    client.cookie.keep()
    return Transferred(players.transfer(giver, client.browser))


@router.delete("/me", status_code=204)
def delete_everything(client: ClientDep, players: PlayersDep) -> Response:
    """Leave every game, and forget this browser and its puzzle tries."""
    players.delete(client.browser)
    client.cookie.forget()
    return Response(status_code=204)
