"""The host's way to find a player who has lost every device, and to let them back in."""

import time
from collections import defaultdict
from dataclasses import dataclass, field

from ordspil.errors import BadInput
from ordspil.ids import DeviceId
from ordspil.players import codes, profiles
from ordspil.players.devices import Device, Devices, public_id
from ordspil.storage.database import Database
from ordspil.storage.signals import signals_for
from ordspil.tables.lists import TableLists
from ordspil.tables.typed_text import appearance

HOST_LINK_HOURS = 24


@dataclass(slots=True)
class Entry:
    """Enough to tell one Anna from another."""

    names: set[str] = field(default_factory=set)
    opponents: set[str] = field(default_factory=set)
    games: set[str] = field(default_factory=set)
    last_played: float | None = None


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._devices = Devices(database, signals_for(database), lambda topics: None)

    def search(self, name: str) -> dict[str, Entry]:
        """By public id, the last to play first: those who have used a name that holds this one."""
        found = {
            public_id(player): entry
            for player, entry in self._entries().items()
            if not name or any(appearance(name) in appearance(each) for each in entry.names)
        }
        return dict(sorted(found.items(), key=lambda each: -(each[1].last_played or 0)))

    def issue_link(self, id_or_name: str) -> tuple[str, Entry]:
        """A code that links one device to the player. Raises BadInput unless exactly one fits."""
        entries = self._entries()
        wanted = appearance(id_or_name)
        fitting = [player for player in entries if public_id(player) == wanted] or [
            player for player, entry in entries.items() if wanted in map(appearance, entry.names)
        ]
        if len(fitting) != 1:
            count = f"{len(fitting)} players have" if fitting else "no player has"
            raise BadInput(
                f"{count} the id or name {id_or_name[:40]!r}: see `ordspil players list`"
                " for the right one's id"
            )
        with self._devices.changing() as changes:
            changes.add(Device(fitting[0], ""), now := time.time())
            code = codes.new_link(changes.connection, fitting[0], now, HOST_LINK_HOURS * 3600)
        return code, entries[fitting[0]]

    def _entries(self) -> dict[DeviceId, Entry]:
        summaries = list(TableLists(self._database).every_game())
        holders = {holder for each in summaries for seat in each.seats for holder in seat.holders}
        owners = self._devices.player_ids(holders)
        entries: defaultdict[DeviceId, Entry] = defaultdict(Entry)
        with self._database.read() as connection:
            for player, name in profiles.names(connection).items():
                entries[player].names.add(name)
        for summary in summaries:
            people = [seat for seat in summary.seats if seat.holders]
            for holder in {holder for seat in people for holder in seat.holders}:
                entry = entries[owners[holder]]
                entry.games.add(summary.id)
                entry.last_played = max(entry.last_played or 0, summary.updated_at)
                for seat in (seat for seat in people if seat.name):
                    (entry.names if holder in seat.holders else entry.opponents).add(seat.name)
        return entries
