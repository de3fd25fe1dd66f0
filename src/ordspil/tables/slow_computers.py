"""The threads on which slow computers think, away from the requests."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ordspil.cores import search_threads
from ordspil.storage.database import Unavailable
from ordspil.tables import play, refusals
from ordspil.tables.service import Tables
from ordspil.tables.table import Table, TimedContext

SECONDS_TO_THINK = 0.95
"""From when the turn is asked for, time in the queue included."""

_log = logging.getLogger(__name__)


class SlowComputers:
    """The queued games share the time, so under load each search gets shorter."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._threads = search_threads()
        self._pool = ThreadPoolExecutor(self._threads, thread_name_prefix="computer")
        self._lock = threading.Lock()
        self._turns: set[tuple[str, int]] = set()
        self._closed = False

    def attend(self, table: Table) -> None:
        """Start on the table's turn, if it is a slow computer's and is not under way."""
        seat = play.slow_computer_to_act(table)
        turn = (table.id, table.standing.step)
        with self._lock:
            if seat is not None and turn not in self._turns and not self._closed:
                self._turns.add(turn)
                self._pool.submit(self._run, table, seat, time.monotonic() + SECONDS_TO_THINK)

    def close(self) -> None:
        """Turns still in the queue stay due in the database, for the next server to make."""
        with self._lock:
            self._closed = True
        self._pool.shutdown(cancel_futures=True)

    def _run(self, table: Table, seat: int, deadline: float) -> None:
        try:
            with suppress(refusals.NoSuchGame, Unavailable):
                self._think(table, seat, deadline)
        except Exception:
            _log.exception("A computer could not make its turn")
            with suppress(Unavailable):
                self._tables.postpone(table.id)
        finally:
            with self._lock:
                self._turns.discard((table.id, table.standing.step))

    def _think(self, asked: Table, seat: int, deadline: float) -> None:
        share = min(1.0, self._threads / len(self._turns))
        seconds = max(0.0, deadline - time.monotonic()) * share
        action = play.computer_action(asked, seat, self._tables.new_context(), seconds)

        def if_still_asked(table: Table, context: TimedContext) -> Table:
            if table.standing.step != asked.standing.step:
                return table
            return play.take_action(table, seat, action, context)

        self._tables.change(asked.id, if_still_asked)
