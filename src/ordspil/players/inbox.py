"""What waits for a player: turns against people, challenges, and unread messages."""

from dataclasses import dataclass

from ordspil.ids import Player
from ordspil.players.chat import Chat
from ordspil.players.opponents import Opponents
from ordspil.tables.games import GameName
from ordspil.tables.lists import TableLists


@dataclass(frozen=True, slots=True)
class WaitingGame:
    id: str
    game: GameName


@dataclass(frozen=True, slots=True)
class Inbox:
    count: int
    """The turns and the challenges together: the number on the icon."""
    turns: list[WaitingGame]
    """The game that has waited the longest first. A computer does not count as waiting."""
    challenges: int
    unread: dict[str, int]
    """Messages, by the id of the game."""


class Inboxes:
    def __init__(self, lists: TableLists, opponents: Opponents, chat: Chat) -> None:
        self._lists = lists
        self._opponents = opponents
        self._chat = chat

    def of(self, player: Player, without: str | None = None) -> Inbox:
        """`without` is the id of a game whose turn is left out."""
        turns = [
            WaitingGame(summary.id, summary.game)
            for summary in reversed(self._lists.unfinished(player))
            if summary.status == "playing" and summary.is_between_people
            if summary.waits_for(player) and summary.id != without
        ]
        challenges = len(self._opponents.challenges(player))
        return Inbox(len(turns) + challenges, turns, challenges, self._chat.unread(player))
