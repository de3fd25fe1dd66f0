"""Which devices are which player's."""

import hashlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from ordspil.ids import DeviceId, Player
from ordspil.players.refusals import NoSuchDevice
from ordspil.players.topics import access_topic
from ordspil.storage.database import Database
from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import devices
from ordspil.storage.signals import Signals
from ordspil.storage.upsert import upsert

_IDS_AT_ONCE = 900  # SQLite before 3.32 takes 999 parameters.

# Nearly every request runs it.
_asked = devices.alias()
_OF_THE_SAME_PLAYERS = Prepared(
    select(_asked.c.id, _asked.c.removed, _asked.c.player, devices.c.id)
    .join_from(_asked, devices, devices.c.player == _asked.c.player)
    .where(_asked.c.id.in_(IDS))
)
_IN_USE = Prepared(
    select(devices.c.id, devices.c.label, devices.c.added_at)
    .where(devices.c.player == bindparam("player"), ~devices.c.removed)
    .order_by(devices.c.added_at, devices.c.id)
)


class Device(NamedTuple):
    id: DeviceId
    label: str
    """Such as "Safari, iPhone". Empty if that is not known."""


class StoredDevice(NamedTuple):
    id: DeviceId
    label: str
    added_at: float


def public_id(device: DeviceId) -> str:
    """What the API calls a device, or the player whose id it is."""
    return hashlib.sha256(f"public {device}".encode()).hexdigest()[:16]


class Devices:
    def __init__(
        self, database: Database, signals: Signals, publish: Callable[[set[str]], None]
    ) -> None:
        """`publish` tells this server's connections of topics, sooner than a signal does."""
        self._database = database
        self._signals = signals
        self._publish = publish

    def player_using(self, device: DeviceId) -> Player | None:
        """None if the device has been removed, and so has no access."""
        return self.players_using([device]).get(device)

    def players_using(self, ids: Collection[DeviceId]) -> dict[DeviceId, Player]:
        """Leaves out the devices that have been removed."""
        if not ids:
            return {}
        with self._database.read() as connection:
            owners, removed = _owners(connection, ids)
        return {
            each: Player(p.id, p.ids, each) for each, p in owners.items() if each not in removed
        }

    def owner(self, stored_id: DeviceId) -> Player:
        """The player who has what is stored under an id."""
        with self._database.read() as connection:
            return _owner(connection, stored_id)

    def player_ids(self, stored_ids: Collection[DeviceId]) -> dict[DeviceId, DeviceId]:
        """The `id` of the owner of each."""
        listed, found = list(stored_ids), {each: each for each in stored_ids}
        with self._database.read() as connection:
            for first in range(0, len(listed), _IDS_AT_ONCE):
                wanted = devices.c.id.in_(listed[first : first + _IDS_AT_ONCE])
                query = select(devices.c.id, devices.c.player).where(wanted)
                found.update((device, player) for device, player in connection.execute(query))
        return found

    def in_use(self, player: Player) -> list[StoredDevice]:
        """The oldest first. Empty for a player who has stored nothing but games and tries."""
        with self._database.read() as connection:
            return [StoredDevice(*row) for row in _IN_USE.run(connection, player=player.id)]

    @contextmanager
    def changing(self) -> Iterator["DeviceChanges"]:
        """A transaction during which nobody else links, removes or deletes a device."""
        with self._database.write() as connection:
            self._database.take_turns(connection, "devices")
            changes = DeviceChanges(connection)
            yield changes
            topics = set(map(access_topic, changes.affected))
            self._signals.broadcast(connection, topics)
        self._publish(topics)


class DeviceChanges:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.affected: set[DeviceId] = set()
        """The devices whose connections must look up their player and games again."""

    def owner(self, stored_id: DeviceId) -> Player:
        return _owner(self.connection, stored_id)

    def add(self, device: Device, now: float) -> None:
        """Give the device a row, if it has none."""
        row = {**device._asdict(), "player": device.id, "added_at": now, "removed": False}
        self.connection.execute(upsert(self.connection, devices).on_conflict_do_nothing(), row)

    def register(self, device: Device, now: float) -> Player:
        """Add the device that is asking, and give its player as it is now."""
        self.add(device, now)
        owners, removed = _owners(self.connection, [device.id])
        if removed:  # While its request was under way.
            raise NoSuchDevice
        return owners[device.id]

    def merge(self, source: Player, target: Player) -> None:
        moved = update(devices).where(devices.c.player == source.id)
        self.connection.execute(moved.values(player=target.id))
        self.affected |= source.ids | target.ids

    def remove(self, device: DeviceId) -> None:
        removed = update(devices).where(devices.c.id == device)
        self.connection.execute(removed.values(removed=True, label=""))
        self.affected.add(device)

    def forget(self, player: Player) -> None:
        """The rows that refer to the devices go with them."""
        self.connection.execute(delete(devices).where(devices.c.player == player.id))
        self.affected |= player.ids


def _owner(connection: Connection, stored_id: DeviceId) -> Player:
    owners, _ = _owners(connection, [stored_id])
    return owners[stored_id]


def _owners(
    connection: Connection, ids: Collection[DeviceId]
) -> tuple[dict[DeviceId, Player], set[DeviceId]]:
    """The player of each, and those that have been removed."""
    owners, removed = {each: Player.alone(each) for each in ids}, set()
    rows = _OF_THE_SAME_PLAYERS.run(connection, ids).all()
    for device, is_removed, player, linked in rows:
        owners[device] = Player(player, owners[device].ids | {linked})
        if is_removed:
            removed.add(device)
    return owners, removed
