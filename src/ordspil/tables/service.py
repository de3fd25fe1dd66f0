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
from ordspil.ids import DeviceId, Player
from ordspil.storage.database import Conflict, Unavailable
from ordspil.tables import codes, hints, lobby, play, refusals, views
from ordspil.tables.inputs import parsed
from ordspil.tables.store import Store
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
        present_at: Callable[[str], frozenset[DeviceId]],
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`present_at` names the holders that follow a game live."""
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

    def get(self, game_id: str, player: Player) -> Table:
        """A table at which the player sits."""
        table = self._store.get(game_id)
        table.seat_of(player, None)
        return table

    def view(
        self,
        table: Table,
        player: Player,
        seat: int | None,
        invite_url: Callable[[str], str],
        present: frozenset[DeviceId] | None = None,
    ) -> views.View:
        """`invite_url` makes a link of a code. `present` is looked up unless it is given."""
        present = self._present(table, player) if present is None else present
        return views.table_view(table, player, seat, present, self._clock(), invite_url)

    def preview(self, table: Table, player: Player, seat: int | None, draft: object) -> Preview:
        """What a move would give. `draft` is as JSON."""
        move = parsed(table.game.drafts, draft, "body")
        return table.game.preview(views.seat_view(table, player, seat), move, self._words())

    def hint(self, game_id: str, player: Player, seat: int | None) -> Any:
        """A suggestion. The game may note that the seat has seen it."""
        hint = None

        def give(table: Table, context: TimedContext) -> Table:
            nonlocal hint
            hint, noted = hints.give(table, player, seat, context)
            return noted

        self.change_as(player, seat, game_id, give)
        return hint

    def invited_to(self, typed: str, player: Player | None = None) -> Table:
        """By its code; or by its id, if it has a free seat or the player has taken one."""
        if code := codes.read_invite(typed):
            table = self._store.load_by_invite(code)
        else:
            table = self._store.load(typed) if codes.is_game_id(typed) else None
            if table and not any(seat.is_free for seat in table.seats):
                table = table if player and table.admits(player) else None
        if table is None:
            raise refusals.UnknownInvite
        return table

    def create(
        self,
        game: AnyGame,
        player: Player,
        seats: Sequence[lobby.SeatRequest],
        options: Mapping[str, Any],
        *,
        key: str | None = None,
        head_start: bool = False,
        screen: bool = False,
    ) -> Table:
        """The same `key` again gives the table that it made."""
        digest = None if key is None else codes.digest(f"{player.id} {key}")

        def attempt(context: TimedContext) -> Table:
            if digest and (made := self._store.load_by_creation_key(digest)):
                if made.game is not game or not made.admits(player):
                    raise refusals.KeyReused
                return made
            table = lobby.create(
                game, player, seats, options, context, head_start=head_start, screen=screen
            )
            return self._commit(context, player, replace(table, creation_key=digest))

        return self._until_stored(attempt)

    def change_as(self, player: Player, seat: int | None, game_id: str, change: Change) -> Table:
        """Like `change`, for a player who must sit at the table, in `seat` if that is named."""

        def if_seated(table: Table, context: TimedContext) -> Table:
            table.seat_of(player, seat)
            return change(table, context)

        return self.change(game_id, if_seated, player)

    def change_as_host(
        self, player: Player, seat: int | None, game_id: str, change: Change
    ) -> Table:
        """Like `change_as`, for a player who must also run the lobby."""

        def if_host(table: Table, context: TimedContext) -> Table:
            if not lobby.may_host(table, player, self._present(table, player)):
                raise refusals.NotHost
            return change(table, context)

        return self.change_as(player, seat, game_id, if_host)

    def change(self, game_id: str, change: Change, actor: Player | None = None) -> Table:
        """Store a change, with the quick computers' answers. `change` may be called again."""

        def attempt(context: TimedContext) -> Table:
            table = self._store.get(game_id)
            changed = change(table, context)
            if changed is not table:
                return self._commit(context, actor, changed)
            # This may be the retry of a change whose commit succeeded but was not acknowledged.
            self._notify(table.id, table)
            return table

        with self._locks[hash(game_id) % _LOCKS]:
            return self._until_stored(attempt)

    def rematch(self, game_id: str, player: Player, check: Callable[[Table], None]) -> Table:
        """The game in play that follows a finished one: the same for everyone who asks.

        `check` is given the game that a new one would follow, and may refuse.
        """

        def attempt(context: TimedContext) -> Table:
            table = self.get(game_id, player)
            while table.rematch and (following := self._store.load(table.rematch)):
                if not following.admits(player):
                    table.check_not_a_screen(player)
                    break
                if following.status != "over":
                    return following
                table = following
            following = lobby.rematch(table, context)
            check(table)
            return self._commit(context, player, following, replace(table, rematch=following.id))

        return self._until_stored(attempt)

    def leave(self, game_id: str, player: Player, *, if_alone: bool = False) -> None:
        """The table is deleted when its last person leaves."""

        def leave(table: Table, context: TimedContext) -> Table:
            if if_alone and not table.holders <= player.ids:
                raise refusals.NotAlone
            return play.leave(table, player, context)

        self.change_as(player, None, game_id, leave)

    def due(self) -> Sequence[str]:
        """The games with a time limit that has run out, or a computer that has yet to act."""
        return self._store.due(self._clock())

    def postpone(self, game_id: str) -> None:
        """Leave a game that could not be moved on for a while, so that it holds up no other."""
        self._store.postpone(game_id, self._clock() + _POSTPONE_SECONDS)

    def clear_unplayed(self, idle_seconds: float) -> None:
        self._store.clear_unplayed(before=self._clock() - idle_seconds)

    def _present(self, table: Table, player: Player) -> frozenset[DeviceId]:
        is_alone = table.holders <= player.ids and not table.screens
        return frozenset() if is_alone else self._present_at(table.id)

    def _until_stored(self, attempt: Callable[[TimedContext], Table]) -> Table:
        for _ in range(_ATTEMPTS):
            try:
                return attempt(self.new_context())
            except Conflict:
                continue
        raise Unavailable("other servers kept changing the game first")

    def _commit(
        self, context: TimedContext, actor: Player | None, table: Table, *others: Table
    ) -> Table:
        if table.is_abandoned:
            self._store.delete(table)
            self._notify(table.id, None)
            return table
        saved = self._store.save(
            [play.let_quick_computers_act(table, context), *others], context.now, actor
        )
        for each in saved:
            self._notify(each.id, each)
        return saved[0]

    def _notify(self, game_id: str, table: Table | None) -> None:
        for observer in self.observers:
            observer(game_id, table)
