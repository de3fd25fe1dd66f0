"""The tables and the players that many requests are about, in two queries for them all."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from ordspil.ids import DeviceId, Player
from ordspil.storage.database import Unavailable
from ordspil.tables import codes, refusals
from ordspil.tables.store import Store
from ordspil.tables.table import Table

PlayersUsing = Callable[[Collection[DeviceId]], Mapping[DeviceId, Player]]
"""Leaves out the devices that have been removed."""


class Wanted(NamedTuple):
    game_id: str | None
    asker: Player | DeviceId | None
    """A device's player is looked up."""


class Found(NamedTuple):
    table: Table | None
    player: Player | None


class Lookups:
    def __init__(self, store: Store, players_using: PlayersUsing) -> None:
        self._store = store
        self._players_using = players_using

    def find(self, group: Sequence[Wanted]) -> list[Found | Exception]:
        """As the database has them now. NoSuchGame also stands for a removed device."""
        players = self._players_using({asker for _, asker in group if isinstance(asker, str)})
        ids = {game_id for game_id, _ in group if game_id and codes.is_game_id(game_id)}
        versions = self._store.versions(ids)

        def find(game_id: str | None, asker: Player | DeviceId | None) -> Found:
            player = players.get(asker) if isinstance(asker, str) else asker
            table = self._store.load(game_id, versions[game_id]) if game_id in versions else None
            if (game_id is not None and table is None) or (asker is not None and player is None):
                raise refusals.NoSuchGame
            return Found(table, player)

        found: list[Found | Exception] = []
        for wanted in group:
            try:
                found.append(find(*wanted))
            except Unavailable:
                raise
            except Exception as error:
                found.append(error)
        return found
