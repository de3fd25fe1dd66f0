"""Turning the seats that a request asks for into the lobby's own."""

from collections.abc import Sequence
from dataclasses import replace

from ordspil.ids import Player
from ordspil.players.opponents import Opponents
from ordspil.tables.lobby import SeatRequest
from ordspil.tables.seats import Seat
from ordspil.web.api.bodies import NewSeat


def seat_requests(
    asked: Sequence[NewSeat], player: Player, opponents: Opponents, seated: Sequence[Seat] = ()
) -> list[SeatRequest]:
    named = {
        number: seat.opponent
        for number, seat in enumerate(asked)
        if seat.kind == "invite" and seat.opponent is not None
    }
    challenges = dict(
        zip(named, opponents.challenge(player, [*named.values()], seated), strict=True)
    )
    return [
        challenges.get(number) or SeatRequest(seat.kind, seat.name, seat.level)
        for number, seat in enumerate(asked)
    ]


def with_own_name(seats: Sequence[SeatRequest], name: str | None) -> list[SeatRequest]:
    """A challenge must say whom it is from, so the sender's seat gets their name if it has none."""
    own = next((seat for seat in seats if seat.kind == "here"), None)
    return [replace(seat, name=seat.name or name) if seat is own else seat for seat in seats]
