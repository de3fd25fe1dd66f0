"""A table: one game, with its seats. Immutable; `lobby` and `play` make the next one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, Literal, NamedTuple

from ordspil.game import AnyGame, Context, Standing
from ordspil.ids import DeviceId, Player
from ordspil.tables import refusals
from ordspil.tables.characters import Character, characters
from ordspil.tables.seats import Screen, Seat, are_between_people, numbers_held

Status = Literal["waiting", "playing", "over"]

LONGEST_HOLD = 20.0
"""The most seconds that typing adds to a paced step."""


@dataclass(frozen=True, slots=True)
class TimedContext(Context):
    """What changing a table needs from outside: the word list, chance and the time."""

    now: float


class Receipt(NamedTuple):
    """The idempotency key of an action that was taken. Sending it again has no second effect."""

    seat: int
    key_digest: str
    action_digest: str


@dataclass(frozen=True)
class Table:
    id: str
    game: AnyGame
    options: Any
    seats: tuple[Seat, ...]
    state: Any
    created_at: float
    invite: str | None = None
    """Kept after the start, so that a late guest can be told that the game has begun."""
    step_began_at: float | None = None
    """None until the game begins. That is when the table is full, unless it has a head start."""
    rematch: str | None = None
    screens: tuple[Screen, ...] = ()
    version: int = 0
    receipts: Mapping[tuple[int, str], str] = field(default_factory=dict)
    """The digest of each action taken, by its seat and the digest of its key."""

    creation_key: str | None = None
    """The digest of the idempotency key with which it was created."""

    unsaved_events: tuple[Any, ...] = ()
    unsaved_receipt: Receipt | None = None

    @cached_property
    def standing(self) -> Standing:
        if self.step_began_at is None:
            return Standing(step=0, scores=(0,) * len(self.seats), waiting_for=())
        return self.game.standing(self.state)

    @cached_property
    def characters(self) -> list[Character | None]:
        return characters(self.game, self.seats)

    @cached_property
    def _views(self) -> dict[int | None, Any]:
        return {}

    def view(self, seat: int | None) -> Any:
        """The game's own view. It is made once, since a turn's pushes and previews all need it."""
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    @property
    def has_begun(self) -> bool:
        return self.step_began_at is not None

    @cached_property
    def status(self) -> Status:
        if not self.has_begun or any(seat.kind == "open" for seat in self.seats):
            return "waiting"
        return "over" if self.standing.over else "playing"

    @cached_property
    def holders(self) -> frozenset[DeviceId]:
        return frozenset(holder for seat in self.seats for holder in seat.holders)

    @cached_property
    def invited(self) -> frozenset[DeviceId]:
        """The players who have been challenged to it, and have not taken their seats."""
        return frozenset(seat.invited for seat in self.seats if seat.invited)

    @property
    def screen_devices(self) -> frozenset[DeviceId]:
        return frozenset(screen.device for screen in self.screens)

    @cached_property
    def is_abandoned(self) -> bool:
        """Nobody sits here, and the screen that created it does not wait for anyone to come."""
        is_hosted = self.status == "waiting" and any(screen.host for screen in self.screens)
        return not self.holders and not is_hosted

    @cached_property
    def is_between_people(self) -> bool:
        return are_between_people(self.seats)

    @property
    def deadline(self) -> float | None:
        """When the server enforces the step's time limit. A paced step is ended by a page."""
        return None if self.standing.typists else self.time_up_at

    @property
    def time_up_at(self) -> float | None:
        """When the step's time limit runs out, with what typing has added."""
        limit = self.standing.time_limit
        if limit is None or self.step_began_at is None or self.standing.over:
            return None
        due = self.step_began_at + limit
        held = max(seat.typing_until or due for seat in self.seats)
        return min(max(due, held), due + LONGEST_HOLD)

    @property
    def computers_to_act(self) -> dict[int, str]:
        """The level of each computer that the game waits for, by seat."""
        levels = {number: self.seats[number].level for number in self.standing.waiting_for}
        return {number: level for number, level in levels.items() if level}

    def held_by(self, player: Player) -> tuple[int, ...]:
        """None on a device that is a screen here, whatever its player holds."""
        return () if self.screen_of(player) else numbers_held(self.seats, player)

    def screen_of(self, player: Player) -> Screen | None:
        """The screen that the player's request comes from, if it is one."""
        if not self.screens:
            return None
        return next((screen for screen in self.screens if screen.device == player.device), None)

    def admits(self, player: Player) -> bool:
        return bool(self.held_by(player) or self.screen_of(player))

    def is_all_own(self, player: Player) -> bool:
        """Whether there is nobody else whose presence a view could show."""
        return self.holders <= player.ids and not self.screens

    def check_not_a_screen(self, player: Player) -> None:
        if self.screen_of(player):
            raise refusals.OnlyAScreen

    def seat_of(self, player: Player, named: int | None) -> int | None:
        """The seat that a request speaks for: None for a screen, or if it names none of several."""
        held = self.held_by(player)
        if not held and not self.screen_of(player):
            raise refusals.NoSuchGame
        if named is None:
            return held[0] if len(held) == 1 else None
        if named not in held:
            raise refusals.NotYourSeat
        return named

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise refusals.NoSuchSeat
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def without_invitation_back(self) -> "Table":
        return replace(self, seats=tuple(replace(seat, invited_back=False) for seat in self.seats))

    def after(self, events: Sequence[Any], now: float) -> "Table":
        """The table once the events have happened, with the clocks of a new step started."""
        state = reduce(self.game.apply, events, self.state)
        before, standing = self.standing, self.game.standing(state)
        restarts = standing.step != before.step or standing.paused != before.paused
        asked = _asked(standing, self.seats)

        def clocked(number: int, seat: Seat) -> Seat:
            if not restarts and (number in asked) == (seat.asked_at is not None):
                return seat
            waited = seat.waited
            if number in asked and standing.time_limit is None:
                waited = 0
            elif seat.asked_at is not None and before.time_limit is not None:
                waited += now - seat.asked_at
            asked_at = now if number in asked else None
            typing_until = None if restarts else seat.typing_until
            return replace(seat, asked_at=asked_at, waited=waited, typing_until=typing_until)

        return replace(
            self,
            state=state,
            seats=tuple(clocked(number, seat) for number, seat in enumerate(self.seats)),
            step_began_at=now if restarts else self.step_began_at,
            unsaved_events=(*self.unsaved_events, *events),
        )

    def with_clocks_restarted(self, now: float) -> "Table":
        """The table as if its step began now."""
        asked = _asked(self.standing, self.seats)
        seats = (
            replace(seat, asked_at=now if number in asked else None, typing_until=None)
            for number, seat in enumerate(self.seats)
        )
        return replace(self, seats=tuple(seats), step_began_at=now)


def _asked(standing: Standing, seats: Sequence[Seat]) -> Collection[int]:
    """The seats that keep the table waiting. One that waits for its turn at a screen does not."""
    if standing.paused:
        return ()
    if not standing.in_private:
        return standing.waiting_for
    return {seats[number].holders: number for number in reversed(standing.waiting_for)}.values()
