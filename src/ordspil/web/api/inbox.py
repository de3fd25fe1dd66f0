"""What waits for a player, on request and live."""

from anyio import to_thread
from fastapi import APIRouter, WebSocket
from pydantic_core import to_json

from ordspil.players.inbox import Inbox
from ordspil.web.api.dependencies import ClientDep, InboxesDep, TopicsDep
from ordspil.web.api.sockets import LiveConnection, serve

router = APIRouter(prefix="/api/me", tags=["player"])


@router.get("/inbox")
def get_inbox(client: ClientDep, inboxes: InboxesDep) -> Inbox:
    """The turns, challenges and messages that wait for the player."""
    return inboxes.of(client.player)


@router.websocket("/live")
async def live(
    socket: WebSocket, client: ClientDep, inboxes: InboxesDep, topics: TopicsDep
) -> None:
    """Sends the inbox at once, and after each change to a game with others, even if it is equal."""

    async def feed(connection: LiveConnection) -> None:
        while True:
            await connection.check_access()
            with topics.subscribed(client.player.ids, connection.changed.set):
                inbox = await to_thread.run_sync(inboxes.of, client.player)
                await connection.send(to_json(inbox))
                await connection.wait()

    await serve(socket, client, topics, feed)
