"""A player's data as a whole: its statistics, bringing it to another browser, and deleting it."""

import time

from ordspil.ids import Browser
from ordspil.players.statistics import Statistics, statistics
from ordspil.players.transfers import Transfers
from ordspil.puzzle.store import PuzzleStore
from ordspil.tables import play
from ordspil.tables.games import GAMES
from ordspil.tables.service import Tables


class Players:
    def __init__(self, tables: Tables, puzzles: PuzzleStore, transfers: Transfers) -> None:
        self._tables = tables
        self._puzzles = puzzles
        self._transfers = transfers

    def statistics(self, browser: Browser) -> dict[str, Statistics]:
        """By the name of the game."""
        summaries, _ = self._tables.summaries(browser)
        return {name: statistics(game, summaries, browser) for name, game in GAMES.items()}

    def offer_transfer(self, browser: Browser) -> str:
        return self._transfers.offer(browser, time.time())

    def redeem_transfer(self, code: str) -> Browser:
        """Use the code up, and name the browser that offered it."""
        return self._transfers.redeem(code, time.time())

    def transfer(self, giver: Browser, taker: Browser) -> int:
        """Give the taker the giver's seats and streak too, and count the games."""
        self._puzzles.share(giver, taker)
        return self._tables.change_all(
            giver, lambda table, _: play.share_seats(table, giver, taker)
        )

    def delete(self, browser: Browser) -> None:
        self._transfers.withdraw(browser)
        self._puzzles.forget(browser)
        self._tables.change_all(browser, lambda table, context: play.leave(table, browser, context))
