"""A paced step: a count that typing holds up and that a page ends; and pausing.

A page asks for the count's end, and no scheduler does, so a table that nobody watches stands still.
"""

from dataclasses import replace

from ordspil.ids import Player
from ordspil.tables.play import check_in_play
from ordspil.tables.table import Table, TimedContext

TYPING_SECONDS = 8.0
"""The count ends no sooner than so long after someone has said that they are typing."""
UNWATCHED_SECONDS = 5.0
"""A count that ended longer ago than this was seen by nobody, and begins again."""


def pause(table: Table, player: Player, seat: int | None, context: TimedContext) -> Table:
    """Stop the game and its clocks. A player with several seats who names none pauses as all."""
    check_in_play(table)
    if table.standing.paused:
        return table
    seats = table.held_by(player) if seat is None else (seat,)
    return table.after(table.game.pause(table.state, seats), context.now)


def resume(table: Table, context: TimedContext) -> Table:
    """Go on, with the step's whole time."""
    if not table.standing.paused:
        return table
    return table.after(table.game.resume(table.state), context.now)


def hold_for_typing(
    table: Table, player: Player, seat: int | None, step: int, context: TimedContext
) -> Table:
    """Keep the step from ending under a typist. For an older step it does nothing."""
    seats = table.held_by(player) if seat is None else (seat,)
    typists = [number for number in seats if number in table.standing.typists]
    if step != table.standing.step:
        return table
    for number in typists:
        table = table.after(table.game.begin_typing(table.state, number), context.now)
        typing = replace(table.seats[number], typing_until=context.now + TYPING_SECONDS)
        table = table.with_seat(number, typing)
    return table


def end_count(table: Table, step: int, context: TimedContext) -> Table:
    """End the step if its count has run out. Too early, or for an older step, it does nothing."""
    ends_at = table.time_up_at if table.standing.typists else None
    if step != table.standing.step or ends_at is None or context.now < ends_at:
        return table
    if context.now - ends_at > UNWATCHED_SECONDS:
        return table.with_clocks_restarted(context.now)
    return table.after(table.game.expire(table.state, context), context.now)
