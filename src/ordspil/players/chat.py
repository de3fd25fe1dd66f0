"""The messages at a table. They are deleted with their writer's seat."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, and_, case, delete, func, select

from ordspil.ids import DeviceId, Player
from ordspil.players import blocks, refusals
from ordspil.storage.database import Conflict, Database
from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import chat_readers, holders, messages
from ordspil.storage.signals import Signals
from ordspil.storage.upsert import upsert
from ordspil.tables import codes
from ordspil.tables.refusals import NoSuchGame
from ordspil.tables.service import Tables
from ordspil.tables.table import Table
from ordspil.tables.typed_text import has_control_characters, on_one_line, shows_something

MAX_MESSAGE_LENGTH = 300
KEPT_MESSAGES = 500
"""At each table. A newer one takes the place of the oldest."""

_reader = and_(
    chat_readers.c.browser == holders.c.browser, chat_readers.c.game_id == holders.c.game_id
)
_UNREAD = Prepared(
    select(holders.c.game_id, messages.c.browser, func.count(messages.c.id.distinct()))
    .join(messages, messages.c.game_id == holders.c.game_id)
    .outerjoin(chat_readers, _reader)
    .where(holders.c.browser.in_(IDS))
    .where(messages.c.id > func.coalesce(chat_readers.c.read_until, 0))
    .where(chat_readers.c.muted.is_not(True))
    .group_by(holders.c.game_id, messages.c.browser)
)


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    seat: int
    text: str
    sent: datetime


@dataclass(frozen=True, slots=True)
class Conversation:
    messages: list[Message]
    read_until: int
    """The id of the last message that the player has read, or 0."""
    muted: bool


class Posted(NamedTuple):
    """A message that is being stored, for those who write rows in the same transaction."""

    table: Table
    writer: Player
    now: float


class Chat:
    def __init__(self, database: Database, signals: Signals, tables: Tables) -> None:
        self.in_commit: list[Callable[[Connection, Posted], None]] = []
        """Called in the transaction that stores each message."""
        self._database = database
        self._signals = signals
        self._tables = tables

    def read(self, game_id: str, player: Player) -> Conversation:
        """The oldest first, less those of players who are blocked."""
        table = self._seated_at(game_id, player)
        with self._database.read() as connection:
            hidden = blocks.blocked_by(connection, player)
            query = select(messages).where(messages.c.game_id == game_id).order_by(messages.c.id)
            rows = connection.execute(query).all()
            mine = (chat_readers.c.game_id == game_id) & chat_readers.c.browser.in_(player.ids)
            reader = connection.execute(select(chat_readers).where(mine)).first()
        shown = [
            Message(row.id, seat, row.text, datetime.fromtimestamp(row.at, UTC))
            for row in rows
            if row.browser not in hidden
            if (seat := _seat_now(table, row.browser, row.seat)) is not None
        ]
        return Conversation(
            shown, reader.read_until if reader else 0, bool(reader and reader.muted)
        )

    def post(self, game_id: str, player: Player, seat: int | None, key: str, typed: str) -> None:
        """The same key again adds nothing."""
        table = self._seated_at(game_id, player)
        number = table.seat_of(player, seat)
        number = table.held_by(player)[0] if number is None else number
        row = {
            "game_id": game_id,
            "browser": min(table.seats[number].holders & player.ids),
            "seat": number,
            "key_digest": codes.digest(key),
            "text": _checked(typed),
            "at": (now := time.time()),
        }
        with self._writing(game_id) as connection:
            insert = upsert(connection, messages).on_conflict_do_nothing()
            if connection.execute(insert.execution_options(preserve_rowcount=True), row).rowcount:
                _delete_oldest(connection, game_id)
                self._signals.broadcast(connection, table.holders)
                for write_more in self.in_commit:
                    write_more(connection, Posted(table, player, now))

    def update_reader(
        self, game_id: str, player: Player, read_until: int | None, muted: bool | None
    ) -> None:
        """None leaves a value as it is. `read_until` never goes down."""
        table = self._seated_at(game_id, player)
        with self._writing(game_id) as connection:
            last = select(func.max(messages.c.id)).where(messages.c.game_id == game_id)
            until = min(read_until or 0, connection.scalar(last) or 0)
            stored = chat_readers.c
            changes = {
                "read_until": case((stored.read_until < until, until), else_=stored.read_until),
                "muted": stored.muted if muted is None else muted,
            }
            insert = upsert(connection, chat_readers).on_conflict_do_update(
                index_elements=["browser", "game_id"], set_=changes
            )
            row = {"game_id": game_id, "read_until": until, "muted": bool(muted)}
            connection.execute(insert, [row | {"browser": h} for h in table.holders & player.ids])
            self._signals.broadcast(connection, [player.id])

    def unread(self, player: Player) -> dict[str, int]:
        """By the id of each game that has any, and is not muted."""
        with self._database.read() as connection:
            found = _UNREAD.run(connection, player.ids).all()
            hidden = blocks.blocked_by(connection, player) if found else frozenset()
        unread = Counter[str]()
        for game_id, writer, count in found:
            if writer not in hidden and writer not in player.ids:
                unread[game_id] += count
        return dict(unread)

    def _seated_at(self, game_id: str, player: Player) -> Table:
        table = self._tables.get(game_id, player)
        table.check_not_a_screen(player)
        return table

    @contextmanager
    def _writing(self, game_id: str) -> Iterator[Connection]:
        try:
            with self._database.write() as connection:
                # Ids must be committed in order, or `read_until` could pass an unseen message.
                self._database.take_turns(connection, f"chat {game_id}")
                yield connection
        except Conflict as error:  # The player has just left the game.
            raise NoSuchGame from error


def _checked(typed: str) -> str:
    text = on_one_line(typed)
    if len(text) > MAX_MESSAGE_LENGTH:
        raise refusals.MessageTooLong(MAX_MESSAGE_LENGTH)
    if not shows_something(text):
        raise refusals.EmptyMessage
    if has_control_characters(text):
        raise refusals.UnprintableMessage
    return text


def _seat_now(table: Table, writer: DeviceId, seat_then: int) -> int | None:
    """Seats close up in a lobby, so the writer may have moved."""
    held = table.held_by(Player.alone(writer))
    return seat_then if seat_then in held else next(iter(held), None)


def _delete_oldest(connection: Connection, game_id: str) -> None:
    at_table = messages.c.game_id == game_id
    newest = select(messages.c.id).where(at_table).order_by(messages.c.id.desc())
    last_too_old = newest.offset(KEPT_MESSAGES).limit(1).scalar_subquery()
    connection.execute(delete(messages).where(at_table, messages.c.id <= last_too_old))
