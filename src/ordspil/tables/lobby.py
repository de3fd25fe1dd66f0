"""A table before its game begins: creating it, joining it, and settling its seats and options."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal

from ordspil.game import AnyGame
from ordspil.ids import DeviceId, Player
from ordspil.tables import codes, refusals, screens
from ordspil.tables.characters import computer_name
from ordspil.tables.inputs import parsed
from ordspil.tables.presence import HOST
from ordspil.tables.seats import Seat, checked_name, free_colour
from ordspil.tables.table import Table, TimedContext


@dataclass(frozen=True, slots=True)
class SeatRequest:
    kind: Literal["here", "invite", "computer"]
    name: str | None = None
    level: str | None = None
    opponent: DeviceId | None = None
    """Makes an `invite` a challenge to this player, who is known by `name`."""


def create(
    game: AnyGame,
    player: Player,
    requests: Sequence[SeatRequest],
    chosen: Mapping[str, Any],
    context: TimedContext,
    *,
    head_start: bool = False,
    screen: bool = False,
) -> Table:
    """A new table, already playing if no seat is open. `chosen` holds the options, as JSON.

    With a head start, the first seat may make its move while the others are still open.
    With `screen`, the device that asks is a shared screen, and the people come by invitation.
    """
    if head_start and not game.allows_head_start:
        raise refusals.NoHeadStart
    if screen and not game.has_shared_screen:
        raise refusals.NoSharedScreen
    _check_count(game, len(requests))
    seats: list[Seat] = []
    for request in requests:
        if screen:
            _check_fit_for_screen(request)
        seats.append(_coloured(_requested(game, player, request, seats, context), seats))
    if not screen and not any(seat.holders for seat in seats):
        raise refusals.NoSeatHere
    invites = any(seat.kind == "open" for seat in seats)
    defaults = game.invitation_options if invites else {}
    options = parsed(game.options, {**defaults, **chosen}, "options")
    table = _new_table(game, options, _with_host(seats), context)
    if screen:
        table = screens.join(table, player, host=True)
    if invites:
        table = replace(table, invite=codes.new_invite())
    return _begin(table, context) if head_start or not invites else table


def rematch(table: Table, context: TimedContext) -> Table:
    """A new game for those who have not left a finished one, with the same options and screens."""
    if table.status != "over":
        raise refusals.NotOver
    staying = [number for number, seat in enumerate(table.seats) if not seat.has_left]
    if len(staying) not in table.game.seat_counts:
        raise refusals.TooFewForRematch
    table = table.without_invitation_back()
    seats = [replace(seat, level=None) if seat.has_stand_in else seat for seat in table.seats]
    fresh = _keeping(_new_table(table.game, table.options, seats, context), staying, context)
    fresh = replace(fresh, screens=table.screens, invite=table.invite and codes.new_invite())
    events = table.game.begin_rematch(fresh.state, table.state, _computers(fresh), context)
    return fresh.after(events, context.now)


def seat_for(table: Table, player: Player) -> int:
    """The seat that is kept for the player, or else the first free one."""
    _check_in_lobby(table)
    kept = [number for number, seat in enumerate(table.seats) if seat.awaits(player)]
    free = [number for number, seat in enumerate(table.seats) if seat.is_free]
    if not kept and not free:
        raise refusals.SeatReserved
    return (kept or free)[0]


def join(table: Table, player: Player, name: str, context: TimedContext) -> Table:
    """Take an open seat. A player who already sits here stays where they are."""
    table.check_not_a_screen(player)
    if table.held_by(player):
        return table
    number = seat_for(table, player)
    others = (seat for seat in table.seats if seat.kind != "open")
    seat = Seat("person", checked_name(name, others), holders=frozenset({player.id}))
    seats = table.with_seat(number, _coloured(seat, table.seats)).seats
    return _begin_if_full(replace(table, seats=_with_host(seats)), context)


def decline(table: Table, player: Player) -> Table:
    """Turn down the seats that are kept for the player. The inviter sees who did."""
    for number, seat in enumerate(table.seats):
        if seat.awaits(player):
            table = table.with_seat(number, replace(seat, declined=True))
    return table


def forget_invited(table: Table, player: Player) -> Table:
    """Decline, and leave neither the player's name nor their id."""
    for number, seat in enumerate(table.seats):
        if seat.invited in player.ids:
            table = table.with_seat(number, Seat("open", declined=True))
    return table


def may_host(table: Table, player: Player, present: Collection[DeviceId]) -> bool:
    """The host runs the lobby, as does a screen that made it. If both are away, anyone seated."""
    if screen := table.screen_of(player):
        return screen.host
    hosts = {holder for seat in table.seats if seat.host for holder in seat.holders}
    is_away = hosts.isdisjoint(present) and HOST not in present
    return player.is_among(hosts) or (table.status == "waiting" and is_away)


def start(table: Table, context: TimedContext) -> Table:
    """Begin with those who are seated."""
    _check_in_lobby(table)
    seated = [number for number, seat in enumerate(table.seats) if seat.kind != "open"]
    return _begin(_keeping(table, seated, context), context)


def set_options(table: Table, chosen: Mapping[str, Any], context: TimedContext) -> Table:
    """Change the options that are named, and keep the rest."""
    if table.has_begun:
        raise refusals.TableStarted
    return _arranged(table, table.seats, {**_options_as_json(table), **chosen}, context)


def add_seat(table: Table, player: Player, request: SeatRequest, context: TimedContext) -> Table:
    """Add a seat, or fill an open one when the table has no room for more."""
    _check_in_lobby(table)
    if table.screen_of(player):
        _check_fit_for_screen(request)
    seat = _coloured(_requested(table.game, player, request, table.seats, context), table.seats)
    if len(table.seats) + 1 in table.game.seat_counts:
        return _arranged(table, (*table.seats, seat), _options_as_json(table), context)
    if seat.kind == "open":
        raise refusals.TableFull
    return _begin_if_full(_reseated(table, _open_seats(table)[0], seat, context), context)


def remove_seat(table: Table, player: Player, number: int, context: TimedContext) -> Table:
    """Take away a free seat, or make another free. Only a screen may free the host's."""
    if table.held_by(player) == (number,):
        raise refusals.NotHost
    _check_in_lobby(table)
    seat = table.seat(number)
    if seat.host and not table.screen_of(player):
        raise refusals.NotHost
    if not seat.is_free:
        return _reseated(table, number, Seat("open", emptied_by_host=bool(seat.holders)), context)
    others = [other for other in range(len(table.seats)) if other != number]
    return _begin_if_full(_keeping(table, others, context), context)


def leave(table: Table, player: Player, context: TimedContext) -> Table:
    """Open the player's seats again. If it was the host's, the next person is host."""
    for number in table.held_by(player):
        table = _reseated(table, number, Seat("open"), context)
    return table


def _new_table(game: AnyGame, options: Any, seats: Sequence[Seat], context: TimedContext) -> Table:
    state = game.initial(options, len(seats))
    table = Table(codes.new_game_id(), game, options, tuple(seats), state, context.now)
    return _set_up(table, context)


def _requested(
    game: AnyGame,
    player: Player,
    request: SeatRequest,
    others: Sequence[Seat],
    context: TimedContext,
) -> Seat:
    if request.kind == "invite" and request.opponent:
        return Seat("open", request.name or "", invited=request.opponent, invited_at=context.now)
    if request.kind == "invite":
        return Seat("open")
    if request.kind == "here":
        seated = (seat for seat in others if seat.kind != "open")
        name = "" if request.name is None else checked_name(request.name, seated)
        # The seats at one screen have the same holders, even if the player has since been linked.
        own = (seat.holders for seat in others if player.is_among(seat.holders))
        return Seat("person", name, holders=next(own, frozenset({player.id})))
    if request.level is None or request.level not in game.ladder.levels:
        raise refusals.UnknownLevel
    return Seat("computer", computer_name(game, request.level, others), request.level)


def _check_fit_for_screen(request: SeatRequest) -> None:
    """A challenge is from a player too."""
    if request.kind == "here" or request.opponent:
        raise refusals.SeatAtScreen


def _coloured(seat: Seat, others: Sequence[Seat]) -> Seat:
    return seat if seat.kind == "open" else replace(seat, colour=free_colour(others))


def _reseated(table: Table, number: int, seat: Seat, context: TimedContext) -> Table:
    """The table with another in a seat. An option that named that seat goes on to name a person."""
    seats = _with_host(table.with_seat(number, seat).seats)
    options = _options_as_json(table)
    for name in table.game.seat_options:
        if options[name] == number and seat.kind != "person":
            options[name] = _first_person(seats)
    return _arranged(table, seats, options, context)


def _first_person(seats: Sequence[Seat]) -> int:
    """With nobody seated, the seat that the first to come will take."""
    people = (number for number, seat in enumerate(seats) if seat.kind == "person")
    free = (number for number, seat in enumerate(seats) if seat.is_free)
    return next(people, next(free, 0))


def _with_host(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    if any(seat.host for seat in seats):
        return tuple(seats)
    first = next((seat for seat in seats if seat.holders), None)
    return tuple(replace(seat, host=True) if seat is first else seat for seat in seats)


def _keeping(table: Table, numbers: Sequence[int], context: TimedContext) -> Table:
    """The table with only these seats. An option that named another goes on to name a person."""
    _check_count(table.game, len(numbers))
    options = _options_as_json(table)
    seats = [table.seats[number] for number in numbers]
    for name in table.game.seat_options:
        named = options[name]
        options[name] = numbers.index(named) if named in numbers else _first_person(seats)
    return _arranged(table, seats, options, context)


def _arranged(
    table: Table, seats: Sequence[Seat], chosen: Mapping[str, Any], context: TimedContext
) -> Table:
    options = parsed(table.game.options, chosen, "options")
    if options == table.options and len(seats) == len(table.seats):
        return replace(table, seats=tuple(seats))
    state = table.game.initial(options, len(seats))
    return _set_up(replace(table, seats=tuple(seats), options=options, state=state), context)


def _set_up(table: Table, context: TimedContext) -> Table:
    """Record the rules. That starts no step and no clock, so the table stays in its lobby."""
    events = table.game.set_up(table.state, context)
    state = reduce(table.game.apply, events, table.state)
    return replace(table, state=state, unsaved_events=(*table.unsaved_events, *events))


def _options_as_json(table: Table) -> dict[str, Any]:
    return dict(table.game.options.dump_python(table.options, mode="json"))


def _begin_if_full(table: Table, context: TimedContext) -> Table:
    return table if _open_seats(table) else _begin(table, context)


def _begin(table: Table, context: TimedContext) -> Table:
    if not table.holders:
        raise refusals.NoPeople
    if table.has_begun:
        return table.with_clocks_restarted(context.now)  # Nobody was waited for until it was full.
    return table.after(table.game.begin(table.state, _computers(table), context), context.now)


def _computers(table: Table) -> frozenset[int]:
    return frozenset(number for number, seat in enumerate(table.seats) if seat.level)


def _open_seats(table: Table) -> list[int]:
    """The free ones first."""
    numbers = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    return sorted(numbers, key=lambda number: not table.seats[number].is_free)


def _check_in_lobby(table: Table) -> None:
    if table.status != "waiting":
        raise refusals.TableStarted


def _check_count(game: AnyGame, seats: int) -> None:
    if seats not in game.seat_counts:
        raise refusals.WrongSeatCount(game.seat_counts[0], game.seat_counts[-1])
