"""A player's own missed moves."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path
from pydantic import Field

from ordspil.ordkamp.game import Ordkamp
from ordspil.practice.cards import HINTS, CardId
from ordspil.practice.view import CardView, PracticeView
from ordspil.tables.inputs import parsed
from ordspil.web.api.bodies import Body
from ordspil.web.api.dependencies import ClientDep, PracticeDep
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/practice", tags=["practice"])


class AtShowing(Body):
    showing: int


class CardAttempt(AtShowing):
    tiles: list[Any]


class Hinting(AtShowing):
    hints: int = Field(ge=1, le=HINTS, description="How many the player wants to have had.")


async def _card_id(
    client: ClientDep,
    game_id: Annotated[str, Path(pattern=r"^[\w-]{1,64}$")],
    turn: Annotated[int, Path(ge=0, le=100_000)],
) -> CardId:
    client.spend(quotas.PRACTICE)
    return CardId(game_id, turn)


NamedCard = Annotated[CardId, Depends(_card_id)]


@router.get("")
def get_practice(client: ClientDep, practice: PracticeDep) -> PracticeView:
    """How many cards are due, and the next of them."""
    return practice.view(client.player)


@router.post("/collect")
def collect_cards(client: ClientDep, practice: PracticeDep) -> PracticeView:
    """Make cards from the latest games. It does not wait: ask again while `games_waiting`."""
    practice.collect(client.player)
    return practice.view(client.player)


@router.post("/cards/{game_id}/{turn}/tries")
def try_card(
    client: ClientDep, practice: PracticeDep, card: NamedCard, body: CardAttempt
) -> CardView:
    """Safe to repeat: the same tiles again spend no second try."""
    play = parsed(Ordkamp.drafts, {"tiles": body.tiles}, "body")
    return practice.attempt(client.player, card, body.showing, play.laid)


@router.post("/cards/{game_id}/{turn}/hints")
def hint_card(client: ClientDep, practice: PracticeDep, card: NamedCard, body: Hinting) -> CardView:
    """The first hint is the answer's squares, and the second its tiles. Safe to repeat."""
    return practice.hint(client.player, card, body.showing, body.hints)


@router.post("/cards/{game_id}/{turn}/answer")
def answer_card(
    client: ClientDep, practice: PracticeDep, card: NamedCard, body: AtShowing
) -> CardView:
    """Give up, and see the answer. Safe to repeat."""
    return practice.give_up(client.player, card, body.showing)
