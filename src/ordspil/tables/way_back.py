"""Inviting a person whose device has lost its cookie back to the seat that a computer holds.

The invitation is the table's own code, made anew, so it is used like any other.
"""

from dataclasses import replace

from ordspil.ids import Player
from ordspil.tables import codes, play, refusals
from ordspil.tables.table import Table, TimedContext


def invited_seats(table: Table) -> tuple[int, ...]:
    """The seats that the table's code gives. Those who shared a screen come back together."""
    if table.status != "playing":
        return ()
    numbers = tuple(number for number, seat in enumerate(table.seats) if seat.invited_back)
    return numbers if all(_can_return(table, number) for number in numbers) else ()


def invite(table: Table, number: int) -> Table:
    """Open the seat, in place of any other that is open. Asking again keeps the code."""
    play.check_in_play(table)
    holders = table.seat(number).holders
    if number in invited_seats(table):
        return table
    together = [other for other, seat in enumerate(table.seats) if seat.holders == holders]
    if not all(_can_return(table, other) for other in together):
        raise refusals.NoStandIn
    seats = (replace(seat, invited_back=n in together) for n, seat in enumerate(table.seats))
    return replace(table, seats=tuple(seats), invite=codes.new_invite())


def cancel(table: Table, number: int) -> Table:
    return table.without_invitation_back() if table.seat(number).invited_back else table


def come_back(table: Table, player: Player, context: TimedContext) -> Table:
    """Give the player the invited seats, and take them from the old device.

    Someone who has a seat here stays where they are, and the invitation stays open.
    """
    table.check_not_a_screen(player)
    if table.held_by(player):
        return table
    for number in invited_seats(table):
        moved = replace(table.seats[number], holders=frozenset({player.id}))
        table = table.with_seat(number, moved)
        table = table.after(table.game.change_device(table.state, number), context.now)
        table = play.reclaim(table, player, number, context)
    return table


def _can_return(table: Table, number: int) -> bool:
    seat = table.seats[number]
    return seat.has_stand_in and not seat.has_left
