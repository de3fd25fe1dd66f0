"""Playing the daily puzzle."""

import time
from datetime import datetime

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import ALL, engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin

DAY = 24 * 60 * 60


class Clock:
    def __init__(self, time="2027-03-01T12:00Z"):
        self.now = datetime.fromisoformat(time).timestamp()

    def __call__(self):
        return self.now


def best_tries(view):
    """The tiles of the answer, and then of the five next best moves."""
    position = Position(standard(), Board(tuple(view["board"])), view["rack"])
    moves = engine_for(builtin(), standard(), ALL).moves(position, 6, greedy=True)
    return [move.tiles for move in moves]


def clear_of_midnight(player):
    """Waits for the new day if it is about to begin: a real server has a real clock."""
    while player.get("/api/puzzle").json()["seconds_left"] < 120:
        time.sleep(1)
