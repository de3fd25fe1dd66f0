"""Background jobs on tables: time limits, turns that a crash cut off, and clearing unplayed games.

Every server runs them all. The log's unique key makes each change happen exactly once.
"""

import logging
from contextlib import suppress

from ordspil.storage.database import Unavailable
from ordspil.tables import play, refusals
from ordspil.tables.service import Tables
from ordspil.tables.slow_computers import SlowComputers
from ordspil.tables.table import Table, TimedContext

UNPLAYED_DAYS = 30
"""A game in which no person ever acted is cleared when it has lain untouched for so long."""

_log = logging.getLogger(__name__)


def attend_due_tables(tables: Tables, computers: SlowComputers) -> None:
    """Enforce the time limits that have run out, and let waiting computers act."""
    for game_id in tables.due():
        try:
            with suppress(refusals.NoSuchGame):
                computers.attend(tables.change(game_id, _catch_up))
        except Unavailable:
            raise
        except Exception:
            _log.exception("A game could not be moved on")
            tables.postpone(game_id)


def clear_unplayed_tables(tables: Tables) -> None:
    tables.clear_unplayed(idle_seconds=UNPLAYED_DAYS * 24 * 60 * 60)


def _catch_up(table: Table, context: TimedContext) -> Table:
    return play.let_quick_computers_act(play.expire(table, context), context)
