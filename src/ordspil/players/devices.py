"""Which devices are which player's."""

import hashlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, select, text, update

from ordspil.ids import DeviceId, Player
from ordspil.players.refusals import NoSuchDevice
from ordspil.players.topics import access_topic
from ordspil.storage.database import Database
from ordspil.storage.schema import devices
from ordspil.storage.signals import Signals
from ordspil.storage.upsert import upsert

_IDS_AT_ONCE = 5000

# Nearly every request runs it.
_OF_THE_SAME_PLAYER = text(
    "SELECT id, player, removed FROM devices"
    " WHERE player = (SELECT player FROM devices WHERE id = :device)"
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
        return _with_access(device, self._database.peek(_OF_THE_SAME_PLAYER, device=device))

    def owner(self, stored_id: DeviceId) -> Player:
        """The player who has what is stored under an id."""
        return _owner(stored_id, self._database.peek(_OF_THE_SAME_PLAYER, device=stored_id))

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
        query = (
            select(devices.c.id, devices.c.label, devices.c.added_at)
            .where(devices.c.player == player.id, ~devices.c.removed)
            .order_by(devices.c.added_at, devices.c.id)
        )
        with self._database.read() as connection:
            return [StoredDevice(*row) for row in connection.execute(query)]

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
        return _owner(stored_id, self._rows(stored_id))

    def add(self, device: Device, now: float) -> None:
        """Give the device a row, if it has none."""
        row = {**device._asdict(), "player": device.id, "added_at": now, "removed": False}
        self.connection.execute(upsert(self.connection, devices).on_conflict_do_nothing(), row)

    def register(self, device: Device, now: float) -> Player:
        """Add the device that is asking, and give its player as it is now."""
        self.add(device, now)
        player = _with_access(device.id, self._rows(device.id))
        if player is None:  # Removed while its request was under way.
            raise NoSuchDevice
        return player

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

    def _rows(self, device: DeviceId) -> Sequence[Sequence[Any]]:
        return self.connection.execute(_OF_THE_SAME_PLAYER, {"device": device}).all()


def _owner(device: DeviceId, rows: Sequence[Sequence[Any]]) -> Player:
    if not rows:
        return Player.alone(device)
    return Player(rows[0][1], frozenset(each for each, _, _ in rows))


def _with_access(device: DeviceId, rows: Sequence[Sequence[Any]]) -> Player | None:
    is_removed = any(each == device and removed for each, _, removed in rows)
    return None if is_removed else _owner(device, rows)
