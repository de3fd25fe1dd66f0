"""All of a player's data at once: transferring it one way, and deleting it."""

import time
from contextlib import suppress

from ordspil.ids import Player
from ordspil.players import blocks, codes, transfers
from ordspil.players.alerts import triggers
from ordspil.players.devices import Devices
from ordspil.puzzle.store import forget_tries, share_tries
from ordspil.storage.database import Conflict, Unavailable
from ordspil.tables import bulk, lobby, screens
from ordspil.tables.lists import TableLists, has_tables
from ordspil.tables.refusals import NoSuchGame
from ordspil.tables.service import Tables
from ordspil.tables.table import Table, TimedContext

_ATTEMPTS = 5


class PlayerData:
    def __init__(self, devices: Devices, tables: Tables, lists: TableLists) -> None:
        self._devices = devices
        self._tables = tables
        self._lists = lists

    def offer_transfer(self, giver: Player) -> str:
        with self._devices.changing() as changes:
            return transfers.offer(changes.connection, giver.id, time.time())

    def redeem_transfer(self, code: str, taker: Player) -> bulk.Shared:
        """Give the taker the giver's seats and streak too: all of it or nothing."""
        for _ in range(_ATTEMPTS):
            with suppress(Conflict), self._devices.changing() as changes:
                connection, now = changes.connection, time.time()
                giver = changes.owner(transfers.redeem(connection, code, taker.id, now))
                share_tries(connection, giver, taker)
                triggers.on_sharing(connection, giver, taker)
                changes.affected |= taker.ids
                return bulk.share_seats(connection, giver, taker, now)
        raise Unavailable("the games kept changing during a transfer")

    def delete(self, player: Player) -> None:
        """The devices go last, so that any of them can ask again if this is cut off."""
        for _ in range(_ATTEMPTS):
            with self._devices.changing() as changes:
                player = changes.owner(player.id)
                codes.withdraw_links(changes.connection, player)
                transfers.withdraw(changes.connection, player)
                bulk.delete_finished_alone(changes.connection, player)
            self._leave_tables(player)
            with self._devices.changing() as changes:
                # Meanwhile a device may have been linked, or an opponent have begun a rematch.
                is_same = changes.owner(player.id) == player
                if is_same and not has_tables(changes.connection, player):
                    forget_tries(changes.connection, player)
                    blocks.forget(changes.connection, player)
                    changes.forget(player)
                    return
        raise Unavailable("the player kept gaining games during a deletion")

    def _leave_tables(self, player: Player) -> None:
        def forget(table: Table, _: TimedContext) -> Table:
            return screens.forget(lobby.forget_invited(table, player), player)

        for summary in self._lists.all(player):
            with suppress(NoSuchGame):
                self._tables.leave(summary.id, player)
        for summary in self._lists.inviting(player) + self._lists.shown_by(player):
            with suppress(NoSuchGame):
                self._tables.change(summary.id, forget, player)
