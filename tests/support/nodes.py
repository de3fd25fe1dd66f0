"""A server's tables without the web around them, on a clock that the test moves."""

from sqlalchemy import func, select

from ordspil.ids import DeviceId, Player
from ordspil.players.devices import Devices
from ordspil.storage.database import Database
from ordspil.storage.signals import signals_for
from ordspil.tables import lobby, play
from ordspil.tables.games import GAMES
from ordspil.tables.lists import TableLists
from ordspil.tables.presence import Presence
from ordspil.tables.service import Tables
from ordspil.tables.store import Store
from ordspil.words import builtin

ANNA, BO, CILLE = (Player.alone(DeviceId(name)) for name in ("anna", "bo", "cille"))
PASS = {"type": "pass"}


class Node:
    """Several on one database share nothing else, like processes."""

    def __init__(self, url):
        # As a server does. With an empty cache, the first action would outlast its time limit.
        for game in GAMES.values():
            game.prepare(builtin())
        self.now = 1_800_000_000.0
        self.database = Database.open(url)
        self.signals = signals_for(self.database)
        self.store = Store(self.database, self.signals)
        self.lists = TableLists(self.database)
        self.presence = Presence(self.database, self.signals)
        self.devices = Devices(self.database, self.signals, lambda topics: None)
        self.tables = Tables(
            self.store, builtin, self.presence.at, self.devices.players_using, lambda: self.now
        )

    def close(self):
        self.tables.close()
        self.signals.close()
        self.database.close()

    def create(self, game, *seats, **options):
        """Anna's table. A seat is `here`, `invite` or a computer's level."""
        requests = [
            lobby.SeatRequest(seat)
            if seat in ("here", "invite")
            else lobby.SeatRequest("computer", level=seat)
            for seat in seats
        ]
        return self.tables.create(GAMES[game], ANNA, requests, options)

    def act(self, table, action, seat=0, key=None):
        return self.tables.change(table.id, acting(table, action, seat, key))

    def ids_of(self, player):
        """Of the player's games, the last changed first."""
        return [summary.id for summary in self.lists.all(player)]

    def count(self, table):
        """The rows in one of the database's tables."""
        with self.database.read() as connection:
            return connection.scalar(select(func.count()).select_from(table))


def acting(table, action, seat=0, key=None):
    """The change by which Anna answers the table's step."""
    step = table.standing.step
    submission = play.Submission(key or f"step {step}", step, seat, action)
    return lambda current, context: play.act(current, ANNA, submission, context)


def overtaken(change, rival):
    """The change, with `rival` called between its first load and its first commit."""
    rivals = [rival]

    def changing(table, context):
        if rivals:
            rivals.pop()()
        return change(table, context)

    return changing
