"""Changing tables safely: load, judge, store, and judge again if another server came first."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any

from ordspil.game import AnyGame, Context
from ordspil.tables import codes, lobby, play, refusals
from ordspil.tables.seats import Browser
from ordspil.tables.storage.database import Conflict, Unavailable
from ordspil.tables.storage.store import Store
from ordspil.tables.table import Moment, Table
from ordspil.words import Lexicon

Change = Callable[[Table, Moment], Table]

_ATTEMPTS = 20
_LOCKS = 256
_SET_ASIDE_SECONDS = 60


class Tables:
    """Every table on the site. A method returns only once its change is committed."""

    def __init__(
        self, store: Store, words: Callable[[], Lexicon], clock: Callable[[], float] = time.time
    ) -> None:
        self.store = store
        self.words = words
        self.clock = clock
        self.observers: list[Callable[[str, Table | None], None]] = []
        """Told the id of each table that this server stores, and the table, or None if deleted."""
        # The database settles races; these locks only spare this server's threads from losing them.
        self._locks = [threading.Lock() for _ in range(_LOCKS)]

    def moment(self) -> Moment:
        return Moment(self.clock(), Context(self.words(), SystemRandom()))

    def load(self, game_id: str) -> Table:
        table = self.store.load(game_id) if codes.is_game_id(game_id) else None
        if table is None:
            raise refusals.NoSuchGame
        return table

    def get(self, game_id: str, browser: Browser) -> Table:
        """A table at which the browser sits."""
        table = self.load(game_id)
        table.seat_of(browser, None)
        return table

    def invited_to(self, typed_code: str) -> Table:
        code = codes.read_invite(typed_code)
        table = self.store.load_by_invite(code) if code else None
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
        def attempt(moment: Moment) -> Table:
            return self._store(moment, lobby.create(game, browser, seats, options, moment))

        return self._until_stored(attempt)

    def change_as(self, browser: Browser, game_id: str, change: Change) -> Table:
        """Like `change`, on behalf of a browser that must sit at the table."""

        def if_seated(table: Table, moment: Moment) -> Table:
            table.seat_of(browser, None)
            return change(table, moment)

        return self.change(game_id, if_seated)

    def change(self, game_id: str, change: Change) -> Table:
        """Store a change, with the quick computers' answers. `change` may be called again."""

        def attempt(moment: Moment) -> Table:
            table = self.load(game_id)
            changed = change(table, moment)
            if changed is not table:
                return self._store(moment, changed)
            # This may be the retry of a change whose commit was never heard of.
            self._tell(table.id, table)
            return table

        with self._locks[hash(game_id) % _LOCKS]:
            return self._until_stored(attempt)

    def rematch(self, game_id: str, browser: Browser) -> Table:
        """The game that follows a finished one: the same for everyone who asks."""

        def attempt(moment: Moment) -> Table:
            table = self.get(game_id, browser)
            existing = self.store.load(table.rematch) if table.rematch else None
            if existing and existing.held_by(browser):
                return existing
            following = lobby.rematch(table, moment)
            return self._store(moment, following, replace(table, rematch=following.id))

        return self._until_stored(attempt)

    def leave(self, game_id: str, browser: Browser) -> None:
        """The table is deleted when its last person leaves."""
        self.change_as(browser, game_id, lambda table, moment: play.leave(table, browser, moment))

    def change_all(self, browser: Browser, change: Change) -> int:
        """Change each table at which the browser sits, and say how many there were."""
        changed = 0
        for game_id in self.store.ids_of(browser):
            try:
                self.change_as(browser, game_id, change)
            except refusals.NoSuchGame:
                continue
            changed += 1
        return changed

    def set_aside(self, game_id: str) -> None:
        """Leave a game that could not be moved on for a while, so that it holds up no other."""
        self.store.postpone(game_id, self.clock() + _SET_ASIDE_SECONDS)

    def _until_stored(self, attempt: Callable[[Moment], Table]) -> Table:
        for _ in range(_ATTEMPTS):
            try:
                return attempt(self.moment())
            except Conflict:
                continue
        raise Unavailable("other servers kept changing the game first")

    def _store(self, moment: Moment, table: Table, *others: Table) -> Table:
        if not table.holders:
            self.store.delete(table)
            self._tell(table.id, None)
            return table
        saved = self.store.save([play.let_quick_computers_act(table, moment), *others], moment.now)
        for each in saved:
            self._tell(each.id, each)
        return saved[0]

    def _tell(self, game_id: str, table: Table | None) -> None:
        for observer in self.observers:
            observer(game_id, table)
