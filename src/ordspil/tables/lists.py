"""A player's tables as lists, read from the games' rows without loading any log."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import BindParameter, CompoundSelect, Connection, Select, bindparam, func, select

from ordspil.ids import Player
from ordspil.storage.database import Database
from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import challenges, games, holders, screens
from ordspil.tables import rows
from ordspil.tables.summary import Summary

_IS_OVER = holders.c.ended_at.is_not(None)
_LAST_CHANGED_FIRST = (games.c.updated_at.desc(), games.c.id)


class TableLists:
    """Every list has the last changed first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def page(
        self, player: Player, game: str | None, over: bool | None, offset: int, limit: int
    ) -> tuple[list[Summary], int]:
        """A page of the player's games, and how many there are in all. None asks for any."""
        held = _held(player)
        if game:
            held = held.join(games).where(games.c.game == game)
        if over is not None:
            held = held.where(_IS_OVER if over else ~_IS_OVER)
        with self._database.read() as connection:
            total = _count(connection, held)
        page = _latest(held, (offset + limit) * len(player.ids)).offset(offset).limit(limit)
        return self._read(page), total

    def all(self, player: Player) -> list[Summary]:
        return self._read(_games(_held(player)))

    def latest(self, player: Player, limit: int) -> list[Summary]:
        with self._database.read() as connection:
            found = _LATEST.run(connection, player.ids, most=limit, held=limit * len(player.ids))
            return list(map(rows.read_summary, found.all()))

    def last_finished(self, player: Player, game: str, among: int) -> list[Summary]:
        """Those of one game `among` so many of the player's last finished tables."""
        last = _held(player).where(_IS_OVER).order_by(holders.c.ended_at.desc()).limit(among)
        return self._read(_games(select(last.subquery())).where(games.c.game == game))

    def unfinished(self, player: Player) -> list[Summary]:
        with self._database.read() as connection:
            return unfinished(connection, player)

    def inviting(self, player: Player) -> list[Summary]:
        """The tables that have challenged the player, even if the player has declined."""
        with self._database.read() as connection:
            return list(map(rows.read_summary, _INVITING.run(connection, player.ids).all()))

    def shown_by(self, player: Player) -> list[Summary]:
        """The tables that have one of the player's devices as a shared screen."""
        return self._read(_games(_shown(player)))

    def one(self, game_id: str) -> Summary | None:
        return next(iter(self._read(select(games).where(games.c.id == game_id))), None)

    def every_game(self) -> Iterator[Summary]:
        """Of all players, in no order. For the host's commands: it reads the whole table."""
        with self._database.read() as connection:
            yield from map(rows.read_summary, connection.execute(select(games)))

    def _read(self, query: Select[Any]) -> list[Summary]:
        with self._database.read() as connection:
            return _summaries(connection, query)


def unfinished(connection: Connection, player: Player) -> list[Summary]:
    return list(map(rows.read_summary, _UNFINISHED.run(connection, player.ids).all()))


def has_tables(connection: Connection, player: Player) -> bool:
    """Whether the player sits at any table, is invited to one, or has a screen at one."""
    ids = _held(player).union_all(_inviting(player), _shown(player))
    return connection.scalar(ids.limit(1)) is not None


def _summaries(connection: Connection, query: Select[Any]) -> list[Summary]:
    found = connection.execute(query.order_by(*_LAST_CHANGED_FIRST))
    return [rows.read_summary(row) for row in found.all()]


def _inviting(player: Player) -> Select[Any]:
    return select(challenges.c.game_id).where(challenges.c.browser.in_(player.ids))


def _shown(player: Player) -> Select[Any]:
    return select(screens.c.game_id).where(screens.c.browser.in_(player.ids))


def _held(player: Player) -> Select[Any]:
    return select(holders.c.game_id).where(holders.c.browser.in_(player.ids))


def _count(connection: Connection, held: Select[Any]) -> int:
    """A game may be held under several ids. DISTINCT is slow, so it spares the id with the most."""
    by_id = held.with_only_columns(holders.c.browser, func.count(), maintain_column_froms=True)
    counts = dict(connection.execute(by_id.group_by(holders.c.browser)).all())
    if len(counts) < 2:
        return sum(counts.values())
    most, same = max(counts, key=counts.__getitem__), holders.alias()
    counted = select(same).where(same.c.browser == most, same.c.game_id == holders.c.game_id)
    rest = held.where(holders.c.browser.in_(counts.keys() - {most}), ~counted.exists()).distinct()
    return int(counts[most]) + len(connection.execute(rest).all())


def _games(ids: Select[Any] | CompoundSelect[Any]) -> Select[Any]:
    return select(games).where(games.c.id.in_(ids))


def _latest(held: Select[Any], finished_rows: int | BindParameter[int]) -> Select[Any]:
    """All the unfinished games, which are few, and the last finished.

    A game may be held under each of the player's ids, and so take a row for each. DISTINCT would
    read them all.
    """
    finished = held.where(_IS_OVER).order_by(holders.c.ended_at.desc(), holders.c.game_id)
    last_finished = finished.limit(finished_rows).subquery()
    return _games(held.where(~_IS_OVER).union_all(select(last_finished)))


# Every page asks for these.
_own = select(holders.c.game_id).where(holders.c.browser.in_(IDS))
_challenged = select(challenges.c.game_id).where(challenges.c.browser.in_(IDS))
_UNFINISHED = Prepared(_games(_own.where(~_IS_OVER)).order_by(*_LAST_CHANGED_FIRST))
_INVITING = Prepared(_games(_challenged).order_by(*_LAST_CHANGED_FIRST))
_LATEST = Prepared(
    _latest(_own, bindparam("held")).order_by(*_LAST_CHANGED_FIRST).limit(bindparam("most"))
)
