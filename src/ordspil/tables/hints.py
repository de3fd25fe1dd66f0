"""Giving a hint, and noting in the log that it was given."""

from typing import Any, NamedTuple

from ordspil.ids import Player
from ordspil.tables import play, refusals
from ordspil.tables.table import Table, TimedContext


class GivenHint(NamedTuple):
    hint: Any
    table: Table
    """The same table if the game notes nothing, as when the seat has seen this hint before."""


def give(table: Table, player: Player, named: int | None, context: TimedContext) -> GivenHint:
    table.check_not_a_screen(player)
    seat = table.seat_of(player, named)
    if seat is None:
        raise refusals.SeatNeeded
    play.check_in_play(table)
    levels = [each.level for each in table.seats if each.level]
    hint = table.game.hint(table.view(seat), context.words, levels)
    events = table.game.note_hint(table.state, seat, hint)
    return GivenHint(hint, table.after(events, context.now) if events else table)
