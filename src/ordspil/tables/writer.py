"""Judging a group of changes, and committing them together."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ordspil.tables import play
from ordspil.tables.lookups import Found, Lookups, Wanted
from ordspil.tables.saving import Commit
from ordspil.tables.store import Store
from ordspil.tables.table import Table, TimedContext


class Decision(NamedTuple):
    table: Table
    is_changed: bool = True
    others: tuple[Table, ...] = ()
    """Stored with it: all or none."""


class Job(NamedTuple):
    wanted: Wanted
    decide: Callable[[Found, TimedContext], Decision]
    """May refuse. It is called again if another server stores the game first."""


class _Judged(NamedTuple):
    found: Found
    commits: list[Commit]


class Writer:
    def __init__(
        self,
        store: Store,
        lookups: Lookups,
        new_context: Callable[[], TimedContext],
        notify: Callable[[str, Table | None], None],
    ) -> None:
        self._store = store
        self._lookups = lookups
        self._new_context = new_context
        self._notify = notify

    def write(self, jobs: Sequence[Job]) -> list[Found | Exception]:
        """Each job's table once it is on disk, or else that job's own error."""
        found = self._lookups.find([job.wanted for job in jobs])
        judged = list(map(self._judge, jobs, found))
        changes = [[] if isinstance(each, Exception) else each.commits for each in judged]
        return list(map(self._announce, judged, self._store.save_group(changes)))

    def _judge(self, job: Job, found: Found | Exception) -> _Judged | Exception:
        if isinstance(found, Exception):
            return found
        context = self._new_context()
        try:
            table, is_changed, others = job.decide(found, context)
            if is_changed and not table.is_abandoned:
                table = play.let_quick_computers_act(table, context)
        except Exception as error:
            return error
        changed = [table, *others] if is_changed else []
        commits = [Commit(each, context.now, found.player) for each in changed]
        return _Judged(Found(table, found.player), commits)

    def _announce(
        self, judged: _Judged | Exception, saved: list[Table] | Exception
    ) -> Found | Exception:
        if isinstance(judged, Exception):
            return judged
        if isinstance(saved, Exception):
            return saved
        assert judged.found.table
        # With nothing to save, this may be the retry of a commit that was never acknowledged.
        tables = saved or [judged.found.table]
        for table in tables:
            self._notify(table.id, None if table.is_abandoned else table)
        return Found(tables[0], judged.found.player)
