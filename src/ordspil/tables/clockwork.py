"""What a server does unasked: time limits, turns that a crash cut off, presence, and tidying.

Every server does all of it. The log's unique key makes each change happen exactly once.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from ordspil.tables import play, refusals
from ordspil.tables.service import Tables
from ordspil.tables.storage.database import Conflict, Unavailable
from ordspil.tables.table import Moment, Table
from ordspil.tables.thinkers import Thinkers

UNPLAYED_DAYS = 30
"""A game in which no person ever acted is cleared when it has lain untouched for so long."""

_log = logging.getLogger(__name__)


class Clockwork:
    """Runs each job again and again on a thread of its own, until closed."""

    def __init__(self) -> None:
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def every(self, seconds: float, job: Callable[[], object]) -> None:
        thread = threading.Thread(target=self._repeat, args=(seconds, job), daemon=True)
        self._threads.append(thread)
        thread.start()

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join(timeout=5)

    def _repeat(self, seconds: float, job: Callable[[], object]) -> None:
        pause = 0.0
        while not self._stop.wait(pause):
            try:
                job()
                pause = seconds
            except (Unavailable, Conflict):
                pause = 0.5
            except Exception:
                _log.exception("A background job failed")
                pause = max(seconds, 5)


def attend_due_tables(tables: Tables, thinkers: Thinkers) -> None:
    """Enforce the time limits that have run out, and let waiting computers act."""
    for game_id in tables.store.due(tables.clock()):
        try:
            with suppress(refusals.NoSuchGame):
                thinkers.attend(tables.change(game_id, _catch_up))
        except Unavailable:
            raise
        except Exception:
            _log.exception("A game could not be moved on")
            tables.set_aside(game_id)


def clear_unplayed_tables(tables: Tables) -> None:
    tables.store.clear_unplayed(before=tables.clock() - UNPLAYED_DAYS * 24 * 60 * 60)


def _catch_up(table: Table, moment: Moment) -> Table:
    return play.let_quick_computers_act(play.expire(table, moment), moment)
