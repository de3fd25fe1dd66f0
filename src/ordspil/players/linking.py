"""Making two browsers one player, and taking a device's access away."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from ordspil.ids import DeviceId, Player
from ordspil.players import codes, profiles, transfers
from ordspil.players.alerts import subscriptions, triggers
from ordspil.players.devices import Device, Devices, public_id
from ordspil.players.refusals import NoSuchDevice, PlayingEachOther, UnknownCode
from ordspil.players.service import Overview, Players
from ordspil.storage.database import Database
from ordspil.tables.lists import TableLists

LINK_SECONDS = 10 * 60


@dataclass(frozen=True, slots=True)
class LinkPreview:
    """What using a code would join."""

    theirs: Overview
    ours: Overview
    already_linked: bool


class Linking:
    def __init__(
        self,
        database: Database,
        devices: Devices,
        lists: TableLists,
        players: Players,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._database = database
        self._devices = devices
        self._lists = lists
        self._players = players
        self._clock = clock

    def offer_link(self, device: Device) -> str:
        with self._devices.changing() as changes:
            changes.register(device, self._clock())
            return codes.new_link(changes.connection, device.id, self._clock(), LINK_SECONDS)

    def new_recovery_code(self, device: Device) -> str:
        with self._devices.changing() as changes:
            return codes.new_recovery(changes.connection, changes.register(device, self._clock()))

    def preview(self, typed: str, device: DeviceId) -> LinkPreview:
        """Refuses as `link` would."""
        source, target = self._check(typed, device)
        theirs, ours = map(self._players.overview, (target, source))
        return LinkPreview(theirs, ours, already_linked=source.id == target.id)

    def link(self, typed: str, device: Device) -> None:
        """Make the device, and all that its player has, the code's player's. Safe to repeat."""
        source, target = self._check(typed, device.id)
        name = self._players.name(target) or self._players.name(source)
        with self._devices.changing() as changes:
            # All is read again, since another request may have come first.
            connection = changes.connection
            code = codes.find(connection, typed, device.id, self._clock())
            source, target = changes.register(device, self._clock()), changes.owner(code.device)
            if source.id == target.id:
                return
            if code.used_by:
                raise UnknownCode
            ours, theirs = (profiles.read(connection, each).settings for each in (source, target))
            added = {key: value for key, value in ours.items() if key not in theirs}
            settings = dict(islice({**theirs, **added}.items(), profiles.MAX_SETTINGS))
            codes.mark_used(connection, code, device.id)
            triggers.on_sharing(connection, giver=source, taker=target)
            triggers.on_sharing(connection, giver=target, taker=source)
            changes.merge(source, target)
            profiles.write(connection, changes.owner(device.id), profiles.Profile(name, settings))

    def remove(self, device_id: str, asking: Device) -> DeviceId:
        """Remove one of the player's devices by its public id. Safe to repeat."""
        with self._devices.changing() as changes:
            player = changes.register(asking, self._clock())
            device = next((each for each in player.ids if public_id(each) == device_id), None)
            if device is None:
                raise NoSuchDevice
            changes.remove(device)
            subscriptions.withdraw(changes.connection, device)
            # The device may have seen an unused code, and could get back in by it.
            codes.withdraw_links(changes.connection, player)
            transfers.withdraw(changes.connection, player)
        return device

    def _check(self, typed: str, device: DeviceId) -> tuple[Player, Player]:
        """The device's player and the code's, if they may become one."""
        with self._database.read() as connection:
            code = codes.find(connection, typed, device, self._clock())
        source, target = self._devices.owner(device), self._devices.owner(code.device)
        if source.id != target.id and (games := self._games_between(source, target)):
            raise PlayingEachOther(games)
        return source, target

    def _games_between(self, one: Player, other: Player) -> int:
        """How many games that are not over would give either another seat if they were linked."""
        games = 0
        for summary in self._lists.unfinished(one):
            theirs = summary.held_by(other)
            is_challenged = any(seat.awaits(other) for seat in summary.seats)
            games += is_challenged or (bool(theirs) and theirs != summary.held_by(one))
        for summary in self._lists.inviting(one):
            games += bool(summary.held_by(other)) and any(s.awaits(one) for s in summary.seats)
        return games
