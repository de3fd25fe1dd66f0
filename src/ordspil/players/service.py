"""A player as a whole: who they are, their settings and their statistics."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from ordspil.ids import Player
from ordspil.players import codes, profiles
from ordspil.players.climb import SEARCHED_GAMES, Climb, climb
from ordspil.players.devices import Device, Devices, public_id
from ordspil.players.refusals import TooManySettings
from ordspil.players.statistics import Statistics, statistics
from ordspil.puzzle.daily import DailyPuzzle
from ordspil.storage.database import Database
from ordspil.tables.games import GAMES
from ordspil.tables.lists import TableLists
from ordspil.tables.seats import checked_name
from ordspil.tables.summary import Summary

_RECENT_GAMES = 50
"""How many games are searched for the player's name, and for one against other people."""


@dataclass(frozen=True, slots=True)
class DeviceView:
    id: str
    current: bool
    label: str
    added: datetime | None


@dataclass(frozen=True, slots=True)
class Me:
    name: str | None
    devices: tuple[DeviceView, ...]
    settings: Mapping[str, str]
    stored: bool
    """Whether the site keeps a profile. False again after removal or deletion."""
    has_recovery_code: bool
    has_company: bool
    """Whether the player has lately played other people, or has an invitation or a challenge."""


@dataclass(frozen=True, slots=True)
class Overview:
    """What a player has to lose."""

    name: str | None
    games: int
    streak: int


class Players:
    def __init__(
        self, database: Database, devices: Devices, lists: TableLists, puzzle: DailyPuzzle
    ) -> None:
        self._database = database
        self._devices = devices
        self._lists = lists
        self._puzzle = puzzle

    def me(self, player: Player, device: Device) -> Me:
        stored = tuple(
            DeviceView(
                id=public_id(each.id),
                current=each.id == device.id,
                label=(each.label or device.label) if each.id == device.id else each.label,
                added=datetime.fromtimestamp(each.added_at, UTC),
            )
            for each in self._devices.in_use(player)
        )
        with self._database.read() as connection:
            profile = profiles.read(connection, player)
            has_recovery_code = codes.has_recovery(connection, player)
        recent = self._lists.latest(player, _RECENT_GAMES)
        others = [*recent, *self._lists.unfinished(player), *self._lists.inviting(player)]
        return Me(
            name=profile.name or _name_at_tables(player, recent),
            devices=stored or (DeviceView(public_id(device.id), True, device.label, None),),
            settings=profile.settings,
            stored=bool(stored),
            has_recovery_code=has_recovery_code,
            has_company=any(summary.is_between_people for summary in others),
        )

    def name(self, player: Player) -> str | None:
        with self._database.read() as connection:
            name = profiles.read(connection, player).name
        return name or _name_at_tables(player, self._lists.latest(player, _RECENT_GAMES))

    def overview(self, player: Player) -> Overview:
        _, games = self._lists.page(player, None, None, 0, 0)
        return Overview(self.name(player), games, self._puzzle.streak(player))

    def update(self, device: Device, name: str | None, settings: Mapping[str, str | None]) -> None:
        """Change what is named, and keep the rest. A setting of None is deleted."""
        name = None if name is None else checked_name(name, ())
        with self._devices.changing() as changes:
            player = changes.register(device, time.time())
            old = profiles.read(changes.connection, player)
            merged = {**old.settings, **settings}
            kept = {key: value for key, value in merged.items() if value is not None}
            if len(kept) > profiles.MAX_SETTINGS:
                raise TooManySettings(profiles.MAX_SETTINGS)
            profiles.write(changes.connection, player, profiles.Profile(name or old.name, kept))

    def statistics(self, player: Player) -> dict[str, Statistics]:
        """By the name of the game."""
        summaries = self._lists.all(player)
        return {name: statistics(game, summaries, player) for name, game in GAMES.items()}

    def climb(self, player: Player, game: str) -> Climb:
        summaries = self._lists.last_finished(player, game, SEARCHED_GAMES)
        return climb(GAMES[game].ladder, summaries, player)


def _name_at_tables(player: Player, summaries: Iterable[Summary]) -> str | None:
    """The name on their seat in the first of these games that is not on a shared screen."""
    for summary in summaries:
        held = summary.held_by(player)
        if len(held) == 1 and summary.seats[held[0]].name:
            return summary.seats[held[0]].name
    return None
