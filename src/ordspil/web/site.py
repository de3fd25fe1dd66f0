"""The one place that wires a running server's parts together."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from ordspil.players.service import Players
from ordspil.players.transfers import Transfers
from ordspil.puzzle.daily import DailyPuzzle
from ordspil.puzzle.store import PuzzleStore
from ordspil.storage.database import Database
from ordspil.storage.signals import signals_for
from ordspil.tables import upkeep
from ordspil.tables.games import GAMES
from ordspil.tables.presence import Presence
from ordspil.tables.service import Tables
from ordspil.tables.slow_computers import SlowComputers
from ordspil.tables.store import Store
from ordspil.tables.table import Table
from ordspil.tables.watchers import Watchers
from ordspil.web.scheduler import Scheduler
from ordspil.web.settings import Settings
from ordspil.web.shortcut import Shortcut
from ordspil.wordedits.current import REFRESH_SECONDS, CurrentWords
from ordspil.wordedits.store import WordEdits
from ordspil.wordedits.suggestions import Suggestions


@dataclass(frozen=True, slots=True)
class Site:
    """The services that routes are handed."""

    database: Database
    shortcut: Shortcut
    words: CurrentWords
    suggestions: Suggestions
    tables: Tables
    watchers: Watchers
    puzzle: DailyPuzzle
    players: Players


@contextmanager
def running_site(settings: Settings) -> Iterator[Site]:
    """Open the database and start the background jobs. For use on the event loop."""
    with ExitStack() as closing:
        database = Database.open(settings.database)
        closing.callback(database.close)
        signals = signals_for(database)
        closing.callback(signals.close)

        words = CurrentWords(WordEdits(database), GAMES.values())
        store = Store(database, signals)
        presence = Presence(database, signals)
        watchers = Watchers(asyncio.get_running_loop(), store.get, presence)
        tables = Tables(store, words, watchers.present_at)
        computers = SlowComputers(tables)
        closing.callback(computers.close)
        closing.callback(presence.withdraw)

        def on_change(game_id: str, table: Table | None) -> None:
            watchers.update(game_id, table)
            if table:
                computers.attend(table)

        tables.observers.append(on_change)

        jobs = Scheduler()
        closing.callback(jobs.close)
        jobs.every(0, lambda: watchers.invalidate(signals.receive()))
        jobs.every(0.25, lambda: watchers.invalidate(presence.publish(time.time())))
        jobs.every(0.25, lambda: upkeep.attend_due_tables(tables, computers))
        jobs.every(REFRESH_SECONDS, words.refresh)
        jobs.every(60, signals.tidy)
        jobs.every(3600, lambda: upkeep.clear_unplayed_tables(tables))

        puzzles = PuzzleStore(database)
        yield Site(
            database=database,
            shortcut=Shortcut(allowed=database.is_sqlite),
            words=words,
            suggestions=Suggestions(database),
            tables=tables,
            watchers=watchers,
            puzzle=DailyPuzzle(puzzles, words, time.time),
            players=Players(tables, puzzles, Transfers(database)),
        )
