"""The way in to the tables, for routes and background jobs.

A change uses optimistic concurrency: load, judge, store, and retry if another server came first.
"""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any

from ordspil.game import AnyGame, Preview
from ordspil.ids import Browser
from ordspil.storage.database import Conflict, Unavailable
from ordspil.tables import codes, lobby, play, refusals, views
from ordspil.tables.inputs import parsed
from ordspil.tables.store import Store
from ordspil.tables.summary import Summary
from ordspil.tables.table import Table, TimedContext
from ordspil.words import Lexicon

Change = Callable[[Table, TimedContext], Table]

_ATTEMPTS = 20
_LOCKS = 256
_POSTPONE_SECONDS = 60


class Tables:
    """Every table on the site. A method returns only once its change is committed."""

    def __init__(
        self,
        store: Store,
        words: Callable[[], Lexicon],
        present_at: Callable[[str], frozenset[Browser]],
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`present_at` names the browsers that follow a game live."""
        self.observers: list[Callable[[str, Table | None], None]] = []
        """Told the id of each table that this server stores, and the table, or None if deleted."""
        self._store = store
        self._words = words
        self._present_at = present_at
        self._clock = clock
        # The database settles races; these locks only spare this server's threads from losing them.
        self._locks = [threading.Lock() for _ in range(_LOCKS)]

    def new_context(self) -> TimedContext:
        return TimedContext(self._words(), SystemRandom(), self._clock())

    def get(self, game_id: str, browser: Browser) -> Table:
        """A table at which the browser sits."""
        table = self._store.get(game_id)
        table.seat_of(browser, None)
        return table

    def summaries(
        self, browser: Browser, game: str | None = None, offset: int = 0, limit: int | None = None
    ) -> tuple[list[Summary], int]:
        """A page of the browser's games, the last changed first, and how many it has in all."""
        return self._store.summaries(browser, game, offset, limit)

    def view(
        self,
        table: Table,
        browser: Browser,
        seat: int | None,
        invite_url: Callable[[str], str],
        present: frozenset[Browser] | None = None,
    ) -> views.View:
        """`invite_url` makes a link of a code. `present` is looked up unless it is given."""
        present = self._present(table, browser) if present is None else present
        return views.table_view(table, browser, seat, present, self._clock(), invite_url)

    def preview(self, table: Table, browser: Browser, seat: int | None, draft: object) -> Preview:
        """What a move would give. `draft` is as JSON."""
        move = parsed(table.game.drafts, draft, "body")
        return table.game.preview(views.seat_view(table, browser, seat), move, self._words())

    def hint(self, game_id: str, browser: Browser, seat: int | None) -> Any:
        table = self.get(game_id, browser)
        return table.game.hint(views.seat_view(table, browser, seat), self._words())

    def invited_to(self, typed_code: str) -> Table:
        code = codes.read_invite(typed_code)
        table = self._store.load_by_invite(code) if code else None
        if table is None:
            raise refusals.UnknownInvite
        return table

    def create(
        self,
        game: AnyGame,
        browser: Browser,
        seats: Sequence[lobby.SeatRequest],
        options: Mapping[str, Any],
    ) -> Table:
        def attempt(context: TimedContext) -> Table:
            return self._commit(context, lobby.create(game, browser, seats, options, context))

        return self._until_stored(attempt)

    def change_as(self, browser: Browser, seat: int | None, game_id: str, change: Change) -> Table:
        """Like `change`, for a browser that must sit at the table, in `seat` if that is named."""

        def if_seated(table: Table, context: TimedContext) -> Table:
            table.seat_of(browser, seat)
            return change(table, context)

        return self.change(game_id, if_seated)

    def change_as_host(
        self, browser: Browser, seat: int | None, game_id: str, change: Change
    ) -> Table:
        """Like `change_as`, for a browser that must also run the lobby."""

        def if_host(table: Table, context: TimedContext) -> Table:
            if not lobby.may_host(table, browser, self._present(table, browser)):
                raise refusals.NotHost
            return change(table, context)

        return self.change_as(browser, seat, game_id, if_host)

    def change(self, game_id: str, change: Change) -> Table:
        """Store a change, with the quick computers' answers. `change` may be called again."""

        def attempt(context: TimedContext) -> Table:
            table = self._store.get(game_id)
            changed = change(table, context)
            if changed is not table:
                return self._commit(context, changed)
            # This may be the retry of a change whose commit succeeded but was not acknowledged.
            self._notify(table.id, table)
            return table

        with self._locks[hash(game_id) % _LOCKS]:
            return self._until_stored(attempt)

    def rematch(self, game_id: str, browser: Browser) -> Table:
        """The game that follows a finished one: the same for everyone who asks."""

        def attempt(context: TimedContext) -> Table:
            table = self.get(game_id, browser)
            existing = self._store.load(table.rematch) if table.rematch else None
            if existing and existing.held_by(browser):
                return existing
            following = lobby.rematch(table, context)
            return self._commit(context, following, replace(table, rematch=following.id))

        return self._until_stored(attempt)

    def leave(self, game_id: str, browser: Browser) -> None:
        """The table is deleted when its last person leaves."""
        self.change_as(
            browser, None, game_id, lambda table, context: play.leave(table, browser, context)
        )

    def change_all(self, browser: Browser, change: Change) -> int:
        """Change each table at which the browser sits, and say how many there were."""
        changed = 0
        for game_id in self._store.ids_of(browser):
            try:
                self.change_as(browser, None, game_id, change)
            except refusals.NoSuchGame:
                continue
            changed += 1
        return changed

    def due(self) -> Sequence[str]:
        """The games with a time limit that has run out, or a computer that has yet to act."""
        return self._store.due(self._clock())

    def postpone(self, game_id: str) -> None:
        """Leave a game that could not be moved on for a while, so that it holds up no other."""
        self._store.postpone(game_id, self._clock() + _POSTPONE_SECONDS)

    def clear_unplayed(self, idle_seconds: float) -> None:
        self._store.clear_unplayed(before=self._clock() - idle_seconds)

    def _present(self, table: Table, browser: Browser) -> frozenset[Browser]:
        return frozenset() if table.holders <= {browser} else self._present_at(table.id)

    def _until_stored(self, attempt: Callable[[TimedContext], Table]) -> Table:
        for _ in range(_ATTEMPTS):
            try:
                return attempt(self.new_context())
            except Conflict:
                continue
        raise Unavailable("other servers kept changing the game first")

    def _commit(self, context: TimedContext, table: Table, *others: Table) -> Table:
        if not table.holders:
            self._store.delete(table)
            self._notify(table.id, None)
            return table
        saved = self._store.save(
            [play.let_quick_computers_act(table, context), *others], context.now
        )
        for each in saved:
            self._notify(each.id, each)
        return saved[0]

    def _notify(self, game_id: str, table: Table | None) -> None:
        for observer in self.observers:
            observer(game_id, table)
