"""What an alert tells. It is looked up when sending, so nothing stale or deleted is sent."""

from dataclasses import dataclass

from ordspil.ids import Player
from ordspil.players.alerts.outbox import Kind
from ordspil.players.alerts.triggers import warning_due_at
from ordspil.players.chat import Chat, Message
from ordspil.players.inbox import Inboxes
from ordspil.players.opponents import Opponents
from ordspil.tables.lists import TableLists
from ordspil.tables.summary import Summary


@dataclass(frozen=True, slots=True)
class News:
    kind: Kind
    summary: Summary
    seats: tuple[int, ...]
    """The player's own."""
    count: int
    """The number on the icon."""
    now: float
    unread: tuple[Message, ...] = ()


class NewsLookup:
    def __init__(
        self, lists: TableLists, opponents: Opponents, chat: Chat, inboxes: Inboxes
    ) -> None:
        self._lists = lists
        self._opponents = opponents
        self._chat = chat
        self._inboxes = inboxes

    def find(self, kind: Kind, game_id: str, player: Player, now: float) -> News | None:
        """None if there is nothing to tell the player any more."""
        summary = self._lists.one(game_id)
        if summary is None:
            return None
        seats, unread = summary.held_by(player), tuple[Message, ...]()
        match kind:
            case "turn" | "step":
                holds = summary.status == "playing" and summary.waits_for(player)
            case "warning":
                due_at = warning_due_at(summary, player)
                holds = due_at is not None and due_at <= now
            case "challenge":
                challenges = self._opponents.challenges(player)
                holds = any(each.invite == summary.invite for each in challenges)
            case "message":
                unread = self._unread(game_id, player, seats) if seats else ()
                holds = bool(unread)
            case "ending":
                holds = bool(seats)
        if not holds:
            return None
        return News(kind, summary, seats, self._inboxes.of(player).count, now, unread)

    def _unread(self, game_id: str, player: Player, own: tuple[int, ...]) -> tuple[Message, ...]:
        conversation = self._chat.read(game_id, player)
        return tuple(
            message
            for message in conversation.messages
            if message.id > conversation.read_until and message.seat not in own
            if not conversation.muted
        )
