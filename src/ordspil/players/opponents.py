"""The people whom a player has played: the record against each, challenges, and blocking."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from ordspil.ids import DeviceId, Player
from ordspil.players import blocks
from ordspil.players.devices import Devices, public_id
from ordspil.players.refusals import ChallengedTwice, UnknownOpponent
from ordspil.storage.database import Database
from ordspil.storage.signals import Signals
from ordspil.tables.games import GameName
from ordspil.tables.lists import TableLists
from ordspil.tables.lobby import SeatRequest
from ordspil.tables.refusals import TooFewForRematch
from ordspil.tables.seats import Seat
from ordspil.tables.summary import Summary
from ordspil.tables.table import Table


@dataclass(frozen=True, slots=True)
class Opponent:
    """The record is from the asking player's side."""

    id: str
    name: str
    wins: int
    losses: int
    draws: int
    blocked: bool
    last_played: datetime


@dataclass(frozen=True, slots=True)
class Challenge:
    invite: str
    game: GameName
    sender: Annotated[str, Field(serialization_alias="from")]
    sender_id: str
    """As in the list of opponents."""


@dataclass(slots=True)
class _Record:
    last_played: float
    name: str = ""
    results: Counter[tuple[bool, bool]] = field(default_factory=Counter)
    """Games by whether the player and the opponent were among the winners."""


class Opponents:
    """Opponents are found from the games, so a game that either has left counts in no record."""

    def __init__(
        self, database: Database, signals: Signals, devices: Devices, lists: TableLists
    ) -> None:
        self._database = database
        self._signals = signals
        self._devices = devices
        self._lists = lists

    def all(self, player: Player) -> list[Opponent]:
        """The last played first. One who is blocked is listed even if no game remains."""
        blocked = self._blocked_records(player)
        records = blocked | self._records(player)
        return [
            Opponent(
                id=public_id(other),
                name=record.name,
                wins=record.results[True, False],
                losses=record.results[False, True],
                draws=record.results[True, True],
                blocked=other in blocked,
                last_played=datetime.fromtimestamp(record.last_played, UTC),
            )
            for other, record in sorted(records.items(), key=lambda each: -each[1].last_played)
        ]

    def challenge(
        self, player: Player, opponent_ids: Sequence[str], seats: Sequence[Seat] = ()
    ) -> list[SeatRequest]:
        """A request for a seat for each opponent, at a table that already has `seats`."""
        records = self._records(player) if opponent_ids else {}
        taken = {each for seat in seats for each in (*seat.holders, seat.invited) if each}
        requests = []
        for opponent_id in opponent_ids:
            other, record = self._find(opponent_id, records)
            if other.is_among(taken):
                raise ChallengedTwice
            taken.add(other.id)
            requests.append(SeatRequest("invite", record.name, opponent=other.id))
        return requests

    def challenges(self, player: Player) -> list[Challenge]:
        """Those that wait for the player's answer, less those at a blocked player's table."""
        waiting = [
            summary
            for summary in self._lists.inviting(player)
            if any(seat.awaits(player) for seat in summary.seats) and not summary.held_by(player)
        ]
        blocked = self._blocked_by(player) if waiting else frozenset()
        return [
            Challenge(summary.invite, summary.game, host.name, self._id_of(host))
            for summary in waiting
            for host in summary.seats
            if summary.invite and host.host and blocked.isdisjoint(host.holders)
        ]

    def block(self, player: Player, opponent_id: str) -> None:
        # One who challenges has played the player, but either may since have deleted that game.
        known = self._blocked_records(player) | self._challengers(player) | self._records(player)
        other, record = self._find(opponent_id, known)
        with self._database.write() as connection:
            blocks.add(connection, player, blocks.Block(other.id, record.name, record.last_played))
            self._signals.broadcast(connection, [player.id])

    def unblock(self, player: Player, opponent_id: str) -> None:
        """Does nothing for an id that is not blocked."""
        with suppress(UnknownOpponent):
            other, _ = self._find(opponent_id, self._blocked_records(player))
            with self._database.write() as connection:
                blocks.remove(connection, player, other)
                self._signals.broadcast(connection, [player.id])

    def check_rematch(self, player: Player, table: Table) -> None:
        """A rematch seats people without asking. The refusal does not say who has blocked whom."""
        for holder in table.holders - player.ids:
            if player.is_among(self._blocked_by(self._devices.owner(holder))):
                raise TooFewForRematch

    def _records(self, player: Player) -> dict[DeviceId, _Record]:
        summaries = [each for each in self._lists.all(player) if each.status != "waiting"]
        holders = {holder for each in summaries for seat in each.seats for holder in seat.holders}
        owners = self._devices.player_ids(holders)
        records: dict[DeviceId, _Record] = {}
        for summary in summaries:
            winners = summary.outcome.winners
            has_won = any(number in winners for number in summary.held_by(player))
            for other, numbers in _seats_of_others(summary, player, owners).items():
                record = records.setdefault(other, _Record(summary.updated_at))
                record.name = record.name or summary.seats[numbers[0]].name
                record.results[has_won, any(number in winners for number in numbers)] += 1
        return records

    def _blocked_records(self, player: Player) -> dict[DeviceId, _Record]:
        with self._database.read() as connection:
            made = blocks.made_by(connection, player)
        return self._by_owner({each.blocked: _Record(each.last_played, each.name) for each in made})

    def _challengers(self, player: Player) -> dict[DeviceId, _Record]:
        hosts = {
            holder: _Record(summary.updated_at, seat.name)
            for summary in self._lists.inviting(player)
            for seat in summary.seats
            if seat.host
            for holder in seat.holders
        }
        return self._by_owner(hosts)

    def _by_owner(self, records: Mapping[DeviceId, _Record]) -> dict[DeviceId, _Record]:
        owners = self._devices.player_ids(records)
        return {owners[stored_id]: record for stored_id, record in records.items()}

    def _find(self, opponent_id: str, known: Mapping[DeviceId, _Record]) -> tuple[Player, _Record]:
        """An id that was given out before its player was linked still leads to them."""
        for stored_id, record in known.items():
            other = self._devices.owner(stored_id)
            if opponent_id in map(public_id, other.ids):
                return other, record
        raise UnknownOpponent

    def _id_of(self, seat: Seat) -> str:
        return public_id(self._devices.owner(min(seat.holders)).id)

    def _blocked_by(self, player: Player) -> frozenset[DeviceId]:
        with self._database.read() as connection:
            return blocks.blocked_by(connection, player)


def _seats_of_others(
    summary: Summary, player: Player, owners: Mapping[DeviceId, DeviceId]
) -> dict[DeviceId, list[int]]:
    seats: dict[DeviceId, list[int]] = {}
    for number, seat in enumerate(summary.seats):
        if not player.is_among(seat.holders):
            for holder in sorted(seat.holders):
                seats.setdefault(owners[holder], []).append(number)
    return seats
