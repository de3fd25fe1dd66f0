"""A table in play: people's actions, computers' turns, time limits, and people who come and go."""

from dataclasses import dataclass, replace
from typing import Any

from ordspil.game import GameOver
from ordspil.ids import Player
from ordspil.tables import codes, lobby, refusals, screens
from ordspil.tables.inputs import parsed
from ordspil.tables.table import Receipt, Table, TimedContext

# Computers left to themselves would play a whole game inside one request.
MAX_COMPUTER_ACTIONS_AT_ONCE = 100
# After a guess, its typist has so long to begin on another before a paced step can end.
_SECONDS_AFTER_TYPING = 3.0


@dataclass(frozen=True, slots=True)
class Submission:
    key: str
    step: int
    seat: int | None
    action: Any
    """As JSON."""


def act(table: Table, player: Player, submission: Submission, context: TimedContext) -> Table:
    """Take a person's action, unless its key shows that it has been taken."""
    table.check_not_a_screen(player)
    seat = table.seat_of(player, submission.seat)
    action = parsed(table.game.actions, submission.action, "action")
    if seat is None and not table.game.is_communal(action):
        raise refusals.SeatNeeded
    seats = table.held_by(player) if seat is None else (seat,)

    receipt = Receipt(
        seats[0],
        codes.digest(submission.key),
        codes.digest(table.game.actions.dump_json(action).decode()),
    )
    if taken := table.receipts.get((receipt.seat, receipt.key_digest)):
        if taken != receipt.action_digest:
            raise refusals.KeyReused
        return table

    check_in_play(table)
    if submission.step != table.standing.step:
        raise refusals.StaleStep
    # One press for a whole screen does not bring back someone who has walked away from it.
    seats = tuple(number for number in seats if not table.seats[number].has_stand_in) or seats
    for number in seats:
        table = reclaim(table, player, number, context)
    waited_for = [number for number in seats if number in table.standing.waiting_for]
    for number in waited_for or seats[:1]:
        # One seat's vote can settle the word, and even end the game, before the next has voted.
        if table.standing.step == submission.step and not table.standing.over:
            table = take_action(table, number, action, context)
    for number in table.held_by(player):
        table = _having_answered(table, number, context.now)
    if table.status == "waiting" and table.standing.over:
        raise refusals.NotStarted  # A head start cannot end a game that has an open seat.
    return replace(table, unsaved_receipt=receipt)


def take_action(table: Table, seat: int, action: Any, context: TimedContext) -> Table:
    return table.after(table.game.decide(table.state, seat, action, context), context.now)


def computer_action(table: Table, seat: int, context: TimedContext, seconds: float = 0) -> Any:
    """What the seat's computer does, knowing only the seat's view."""
    level = table.computers_to_act[seat]
    return table.game.choose(table.view(seat), level, context, seconds)


def slow_computer_to_act(table: Table) -> int | None:
    """The seat of a computer that is to act and thinks by the clock."""
    slow = table.game.slow_levels
    return next((seat for seat, level in table.computers_to_act.items() if level in slow), None)


def let_quick_computers_act(table: Table, context: TimedContext) -> Table:
    """One action at a time, in random order, until a person or a slow computer is asked."""
    for _ in range(MAX_COMPUTER_ACTIONS_AT_ONCE):
        if not table.computers_to_act or slow_computer_to_act(table) is not None:
            break
        seat = context.chance.choice(list(table.computers_to_act))
        table = take_action(table, seat, computer_action(table, seat, context), context)
    return table


def expire(table: Table, context: TimedContext) -> Table:
    """Enforce the step's time limit, if it has run out."""
    if table.deadline is None or context.now < table.deadline:
        return table
    events = table.game.expire(table.state, context)
    return table.after(events, context.now) if events else table


def seconds_until_drop(table: Table, number: int, now: float) -> float | None:
    """How long until others may have the seat dropped; None if they are not waiting on a person."""
    seat = table.seat(number)
    if seat.asked_at is None or seat.level is not None or table.status == "waiting":
        return None
    return max(0.0, seat.asked_at + table.game.patience - seat.waited - now)


def drop(table: Table, player: Player, number: int, context: TimedContext) -> Table:
    """Go on without a person who has kept the table waiting."""
    table.check_not_a_screen(player)
    check_in_play(table)
    seat = table.seat(number)
    if seat.has_stand_in:
        return table
    if player.is_among(seat.holders) or seconds_until_drop(table, number, context.now) != 0:
        raise refusals.TooEarlyToDrop
    return _without_person(table, number, context)


def reclaim(table: Table, player: Player, number: int, context: TimedContext) -> Table:
    """Take a seat back from its stand-in, if it has one."""
    table.seat_of(player, number)
    seat = table.seat(number)
    if not seat.has_stand_in or table.status != "playing":
        return table
    table = table.with_seat(number, replace(seat, level=None, asked_at=None, waited=0))
    if seat.invited_back:
        table = table.without_invitation_back()
    return table.after(table.game.rejoin(table.state, number, context), context.now)


def leave(table: Table, player: Player, context: TimedContext) -> Table:
    """Give up the player's seats and names for good. The others keep the game."""
    if screen := table.screen_of(player):
        return screens.leave(table, screen)
    if table.status == "waiting":
        return lobby.leave(table, player, context)
    for number in table.held_by(player):
        if table.status == "playing" and not table.seats[number].has_stand_in:
            table = _without_person(table, number, context)
        table = table.with_seat(number, replace(table.seats[number], name="", holders=frozenset()))
    return table


def check_in_play(table: Table) -> None:
    if not table.has_begun:
        raise refusals.NotStarted
    if table.status == "over":
        raise GameOver


def _having_answered(table: Table, number: int, now: float) -> Table:
    seat = table.seats[number]
    if not seat.waited and seat.typing_until is None:
        return table
    typing_until = seat.typing_until and min(seat.typing_until, now + _SECONDS_AFTER_TYPING)
    return table.with_seat(number, replace(seat, waited=0, typing_until=typing_until))


def _without_person(table: Table, number: int, context: TimedContext) -> Table:
    table = table.after(table.game.drop(table.state, number, context), context.now)
    if table.status == "over":
        return table
    return table.with_seat(number, replace(table.seats[number], level=table.game.stand_in_level))
