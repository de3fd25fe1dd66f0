"""What waits for a player, on request and live."""

from dataclasses import dataclass

from fastapi import APIRouter, WebSocket
from pydantic_core import to_json

from ordspil.players.inbox import Inbox, Inboxes
from ordspil.players.topics import Topics
from ordspil.storage.threads import on_a_thread
from ordspil.web.api.dependencies import ClientDep, InboxesDep, TopicsDep
from ordspil.web.api.sockets import LiveConnection, serve

router = APIRouter(prefix="/api/me", tags=["player"])


@router.get("/inbox")
def get_inbox(client: ClientDep, inboxes: InboxesDep) -> Inbox:
    """The turns, challenges and messages that wait for the player."""
    return inboxes.of(client.player)


@router.websocket("/live")
async def live(
    socket: WebSocket,
    client: ClientDep,
    inboxes: InboxesDep,
    topics: TopicsDep,
    without: str | None = None,
) -> None:
    """Sends the inbox at once, and after each change to a game with others, even if it is equal."""
    serve(socket, client, topics, _Feed(inboxes, topics, without).run)


@dataclass(slots=True)
class _Feed:
    inboxes: Inboxes
    topics: Topics
    without: str | None
    """The game that the page shows. Reading the inbox would cost more than each move in it."""
    is_stale: bool = True

    async def run(self, connection: LiveConnection) -> None:
        def note_change() -> None:
            self.is_stale = True
            connection.changed.set()

        inbox = b""
        while True:
            if await connection.check_access():
                self.is_stale = True
            player = connection.client.player
            with self.topics.subscribed(player.ids, note_change, but_for=self.without):
                if self.is_stale:
                    self.is_stale = False
                    inbox = to_json(await on_a_thread(self.inboxes.of, player, self.without))
                await connection.send(inbox)
                await connection.wait()
