"""The one place that wires a running server's parts together."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from ordspil.tables import clockwork
from ordspil.tables.current_words import REFRESH_SECONDS, CurrentWords
from ordspil.tables.daily_puzzle import DailyPuzzle
from ordspil.tables.service import Tables
from ordspil.tables.storage.database import Database
from ordspil.tables.storage.presence import Presence
from ordspil.tables.storage.puzzles import PuzzleStore
from ordspil.tables.storage.signals import signals_for
from ordspil.tables.storage.store import Store
from ordspil.tables.storage.transfers import Transfers
from ordspil.tables.storage.word_edits import Suggestions, WordEdits
from ordspil.tables.table import Table
from ordspil.tables.thinkers import Thinkers
from ordspil.tables.watchers import Scene, Watchers
from ordspil.web.encoding import ViewEncoder
from ordspil.web.limits import Limits
from ordspil.web.settings import Settings
from ordspil.web.shortcut import Shortcut


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    limits: Limits
    database: Database
    tables: Tables
    thinkers: Thinkers
    presence: Presence
    transfers: Transfers
    watchers: Watchers
    encoder: ViewEncoder
    actions: Shortcut
    puzzle: DailyPuzzle
    suggestions: Suggestions


@contextmanager
def running_site(settings: Settings, limits: Limits) -> Iterator[Site]:
    """Open the database and start the background jobs. For use on the event loop."""
    with ExitStack() as closing:
        database = Database.open(settings.database)
        closing.callback(database.close)
        signals = signals_for(database)
        closing.callback(signals.close)

        words = CurrentWords(WordEdits(database))
        tables = Tables(Store(database, signals), words)
        thinkers = Thinkers(tables)
        closing.callback(thinkers.close)
        presence = Presence(database, signals)
        closing.callback(presence.withdraw)
        watchers = Watchers(
            asyncio.get_running_loop(),
            lambda game_id: Scene(tables.load(game_id), presence.at(game_id)),
        )

        def on_change(game_id: str, table: Table | None) -> None:
            watchers.show(game_id, table)
            if table:
                thinkers.attend(table)

        tables.observers.append(on_change)

        jobs = clockwork.Clockwork()
        closing.callback(jobs.close)
        jobs.every(0, lambda: watchers.wake(signals.receive()))
        jobs.every(0.25, lambda: watchers.wake(presence.publish(tables.clock())))
        jobs.every(0.25, lambda: clockwork.attend_due_tables(tables, thinkers))
        jobs.every(REFRESH_SECONDS, words.refresh)
        jobs.every(60, signals.tidy)
        jobs.every(3600, lambda: clockwork.clear_unplayed_tables(tables))

        yield Site(
            settings,
            limits,
            database,
            tables,
            thinkers,
            presence,
            Transfers(database),
            watchers,
            ViewEncoder(),
            Shortcut(allowed=database.is_sqlite),
            DailyPuzzle(PuzzleStore(database), words, tables.clock),
            Suggestions(database),
        )
