"""Players' cards. They are stored under the id that holds the seat, and are deleted with it."""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import date
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Select, func, insert, select, update

from ordspil.ids import DeviceId, Player
from ordspil.practice.cards import Card, CardId, Showing
from ordspil.practice.missed import MissedMove
from ordspil.storage.database import Database
from ordspil.storage.schema import practice_cards as cards
from ordspil.storage.schema import practice_games as searched

_MISSED = TypeAdapter(MissedMove)
_SHOWING = TypeAdapter(Showing)


class CardStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def searched_among(self, player: Player, game_ids: Collection[str]) -> set[str]:
        query = select(searched.c.game_id).where(
            searched.c.browser.in_(player.ids), searched.c.game_id.in_(game_ids)
        )
        with self._database.read() as connection:
            return set(connection.scalars(query))

    def count_searched(self, player: Player) -> int:
        query = select(func.count(searched.c.game_id.distinct()))
        with self._database.read() as connection:
            return connection.execute(query.where(searched.c.browser.in_(player.ids))).scalar_one()

    def add_game(
        self, owner: DeviceId, game_id: str, moves: Mapping[int, MissedMove], today: date
    ) -> None:
        """Raises Conflict if the game has been added, or is no longer the owner's."""
        game = {"browser": owner, "game_id": game_id}
        new = {"showing": _SHOWING.dump_json(Showing()).decode(), "due_on": today, "revision": 0}
        with self._database.write() as connection:
            connection.execute(insert(searched), game)
            for turn, move in moves.items():
                missed = _MISSED.dump_json(move).decode()
                connection.execute(insert(cards), {**game, **new, "turn": turn, "missed": missed})

    def due_days(self, player: Player) -> Counter[date | None]:
        """How many cards are due on each day. Those that have been found are under None."""
        query = _own(player).with_only_columns(cards.c.due_on, func.count())
        with self._database.read() as connection:
            return Counter(dict(connection.execute(query.group_by(cards.c.due_on)).all()))

    def get(self, player: Player, card_id: CardId) -> Card | None:
        return self._first(
            _own(player).where(cards.c.game_id == card_id.game_id, cards.c.turn == card_id.turn)
        )

    def next_due(self, player: Player, today: date) -> Card | None:
        """The longest overdue. A card that has been begun stays ahead of that day's new ones."""
        order = (cards.c.due_on, cards.c.revision.desc(), cards.c.game_id, cards.c.turn)
        return self._first(_own(player).where(cards.c.due_on <= today).order_by(*order))

    def save(self, card: Card) -> bool:
        """False if the card has been changed or deleted since it was read."""
        change = update(cards).where(
            cards.c.browser == card.owner,
            cards.c.game_id == card.id.game_id,
            cards.c.turn == card.id.turn,
            cards.c.revision == card.revision,
        )
        showing = _SHOWING.dump_json(card.showing).decode()
        values = {"showing": showing, "due_on": card.due_on, "revision": card.revision + 1}
        with self._database.write() as connection:
            return connection.execute(change.values(values)).rowcount == 1

    def _first(self, query: Select[Any]) -> Card | None:
        with self._database.read() as connection:
            row = connection.execute(query.limit(1)).first()
        if row is None:
            return None
        missed, showing = _MISSED.validate_json(row.missed), _SHOWING.validate_json(row.showing)
        card_id = CardId(row.game_id, row.turn)
        return Card(card_id, row.browser, missed, showing, row.due_on, row.revision)


def _own(player: Player) -> Select[Any]:
    """Devices that shared a seat before they were linked each have its cards. One set counts."""
    twins = cards.alias()
    twin = select(twins).where(
        twins.c.browser.in_(player.ids),
        twins.c.browser < cards.c.browser,
        twins.c.game_id == cards.c.game_id,
        twins.c.turn == cards.c.turn,
    )
    return select(cards).where(cards.c.browser.in_(player.ids), ~twin.exists())
