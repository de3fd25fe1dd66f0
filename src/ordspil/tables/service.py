"""The way in to the tables, for routes and background jobs.

Every change is queued for the writer. A coroutine is for the event loop; the other methods wait on
the caller's thread.
"""

import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from ordspil.game import AnyGame, Preview
from ordspil.ids import DeviceId, Player
from ordspil.tables import codes, hints, lobby, play, refusals, views
from ordspil.tables.groups import GroupWorker
from ordspil.tables.inputs import parsed
from ordspil.tables.lookups import Found, Lookups, PlayersUsing, Wanted
from ordspil.tables.store import Store
from ordspil.tables.table import Table, TimedContext
from ordspil.tables.writer import Decision, Job, Writer
from ordspil.words import Lexicon

Change = Callable[[Table, TimedContext], Table]
"""Runs on the writer's thread, and again if another server came first. It must queue no other."""

_POSTPONE_SECONDS = 60


class Seated(NamedTuple):
    """A table, and a player who sits at it."""

    table: Table
    player: Player


class Tables:
    """Every table on the site. A method returns only once its change is committed."""

    def __init__(
        self,
        store: Store,
        words: Callable[[], Lexicon],
        present_at: Callable[[str], frozenset[DeviceId]],
        players_using: PlayersUsing,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`present_at` names the holders that follow a game live."""
        self.observers: list[Callable[[str, Table | None], None]] = []
        """Told the id of each table that this server stores, and the table, or None if deleted."""
        self._store = store
        self._words = words
        self._present_at = present_at
        self._clock = clock
        lookups = Lookups(store, players_using)
        writer = Writer(store, lookups, self.new_context, self._notify)
        self._reader = GroupWorker("reader", lookups.find)
        self._writer = GroupWorker("writer", writer.write)

    @property
    def queue_delay(self) -> float:
        """The seconds that a request now waits for the reader or the writer."""
        return max(self._reader.delay, self._writer.delay)

    def close(self) -> None:
        self._reader.close()
        self._writer.close()

    async def find(self, game_id: str, device: DeviceId) -> Seated:
        """Like `get`, for a device whose player is not known yet."""
        return _seated(await self._reader.run(object(), Wanted(game_id, device)))

    async def act(self, game_id: str, device: DeviceId, submission: play.Submission) -> Seated:
        """Store a person's action, with the quick computers' answers."""

        def decide(found: Found, context: TimedContext) -> Decision:
            table, player = _seated(found)
            acted = play.act(table, player, submission, context)
            return Decision(acted, acted is not table)

        return _seated(await self._writer.run(game_id, Job(Wanted(game_id, device), decide)))

    def new_context(self) -> TimedContext:
        # Its whole state comes from the system, for one change only, so no draw can be foretold.
        # SystemRandom would give up the GIL for every number.
        return TimedContext(self._words(), Random(), self._clock())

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

        def decide(_: Found, context: TimedContext) -> Decision:
            if digest and (made := self._store.load_by_creation_key(digest)):
                if made.game is not game or not made.admits(player):
                    raise refusals.KeyReused
                return Decision(made, is_changed=False)
            table = lobby.create(
                game, player, seats, options, context, head_start=head_start, screen=screen
            )
            return Decision(replace(table, creation_key=digest))

        return self._write(digest or object(), Job(Wanted(None, player), decide))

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
        """Store a change, with the quick computers' answers."""

        def decide(found: Found, context: TimedContext) -> Decision:
            assert found.table
            changed = change(found.table, context)
            return Decision(changed, changed is not found.table)

        return self._write(game_id, Job(Wanted(game_id, actor), decide))

    def rematch(self, game_id: str, player: Player, check: Callable[[Table], None]) -> Table:
        """The game in play that follows a finished one: the same for everyone who asks.

        `check` is given the game that a new one would follow, and may refuse.
        """

        def decide(found: Found, context: TimedContext) -> Decision:
            table, _ = _seated(found)
            while table.rematch and (following := self._store.load(table.rematch)):
                if not following.admits(player):
                    table.check_not_a_screen(player)
                    break
                if following.status != "over":
                    return Decision(following, is_changed=False)
                table = following
            following = lobby.rematch(table, context)
            check(table)
            return Decision(following, others=(replace(table, rematch=following.id),))

        return self._write(game_id, Job(Wanted(game_id, player), decide))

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
        return frozenset() if table.is_all_own(player) else self._present_at(table.id)

    def _write(self, queue: Hashable, job: Job) -> Table:
        table, _ = self._writer.call(queue, job)
        assert table
        return table

    def _notify(self, game_id: str, table: Table | None) -> None:
        for observer in self.observers:
            observer(game_id, table)


def _seated(found: Found) -> Seated:
    assert found.table
    assert found.player
    found.table.seat_of(found.player, None)
    return Seated(found.table, found.player)
