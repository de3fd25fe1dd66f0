"""The messages at a table."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from ordspil.players.chat import Conversation
from ordspil.web.api.bodies import Body, Key, Text
from ordspil.web.api.dependencies import ChatDep, ClientDep, NamedSeat
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/games", tags=["chat"])


class NewMessage(Body):
    key: Key
    text: Text


class ReaderChange(Body):
    read_until: Annotated[int, Field(ge=0)] | None = None
    muted: bool | None = None


@router.get("/{game_id}/messages")
def read_messages(client: ClientDep, chat: ChatDep, game_id: str) -> Conversation:
    """The oldest first. Reading them here does not mark them as read."""
    return chat.read(game_id, client.player)


@router.post("/{game_id}/messages")
def post_message(
    client: ClientDep, chat: ChatDep, game_id: str, body: NewMessage, seat: NamedSeat = None
) -> Conversation:
    """Safe to repeat: the same key again adds nothing."""
    client.spend(quotas.MESSAGES)
    chat.post(game_id, client.player, seat, body.key, body.text)
    return chat.read(game_id, client.player)


@router.patch("/{game_id}/messages", status_code=204)
def update_reader(client: ClientDep, chat: ChatDep, game_id: str, body: ReaderChange) -> Response:
    """Mark the messages up to an id as read, or mute the table, on all the player's devices."""
    client.spend(quotas.SETTINGS)
    chat.update_reader(game_id, client.player, body.read_until, body.muted)
    return Response(status_code=204)
