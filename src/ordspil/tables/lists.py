"""A player's tables as lists, read from the games' rows without loading any log."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Select, func, select

from ordspil.ids import Player
from ordspil.storage.database import Database
from ordspil.storage.schema import challenges, games, holders
from ordspil.tables import rows
from ordspil.tables.summary import Summary


class TableLists:
    """Every list has the last changed first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def page(
        self, player: Player, game: str | None, over: bool | None, offset: int, limit: int
    ) -> tuple[list[Summary], int]:
        """A page of the player's games, and how many there are in all. None asks for any."""
        own = _held(player)
        if game:
            own = own.where(games.c.game == game)
        if over is not None:
            own = own.where((games.c.status == "over") == over)
        with self._database.read() as connection:
            total = connection.scalar(
                own.with_only_columns(func.count(), maintain_column_froms=True)
            )
        return self._read(own.offset(offset).limit(limit)), total or 0

    def all(self, player: Player, limit: int | None = None) -> list[Summary]:
        return self._read(_held(player).limit(limit))

    def unfinished(self, player: Player) -> list[Summary]:
        return self._read(_held(player).where(games.c.status != "over"))

    def inviting(self, player: Player) -> list[Summary]:
        """The tables that have challenged the player, even if the player has declined."""
        invited = select(challenges.c.game_id).where(challenges.c.browser.in_(player.ids))
        return self._read(select(games).where(games.c.id.in_(invited)))

    def one(self, game_id: str) -> Summary | None:
        return next(iter(self._read(select(games).where(games.c.id == game_id))), None)

    def every_game(self) -> Iterator[Summary]:
        """Of all players, in no order. For the host's commands: it reads the whole table."""
        with self._database.read() as connection:
            yield from map(rows.read_summary, connection.execute(select(games)))

    def has_company(self, player: Player) -> bool:
        """Whether any of the player's tables has another player, or waits for one."""
        others = holders.alias()
        shared = select(others).where(
            others.c.game_id == games.c.id, others.c.browser.not_in(player.ids)
        )
        query = _held(player).where((games.c.status == "waiting") | shared.exists())
        with self._database.read() as connection:
            return bool(connection.scalar(select(query.exists())))

    def _read(self, query: Select[Any]) -> list[Summary]:
        with self._database.read() as connection:
            found = connection.execute(query.order_by(games.c.updated_at.desc(), games.c.id)).all()
        return [rows.read_summary(row) for row in found]


def _held(player: Player) -> Select[Any]:
    held = select(holders.c.game_id).where(holders.c.browser.in_(player.ids))
    return select(games).where(games.c.id.in_(held))
