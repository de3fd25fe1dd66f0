"""A table before its game begins: creating it, joining it, and settling its seats and options."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal

from ordspil.game import AnyGame
from ordspil.ids import Browser
from ordspil.tables import codes, refusals
from ordspil.tables.inputs import parsed
from ordspil.tables.seats import Seat, checked_name, computer_name
from ordspil.tables.table import Table, TimedContext


@dataclass(frozen=True, slots=True)
class SeatRequest:
    kind: Literal["here", "invite", "computer"]
    name: str | None = None
    level: str | None = None


def create(
    game: AnyGame,
    browser: Browser,
    requests: Sequence[SeatRequest],
    chosen: Mapping[str, Any],
    context: TimedContext,
) -> Table:
    """A new table, already playing if no seat is open. `chosen` holds the options, as JSON."""
    _check_count(game, len(requests))
    seats: list[Seat] = []
    for request in requests:
        seats.append(_requested(game, browser, request, seats))
    if not any(seat.holders for seat in seats):
        raise refusals.NoSeatHere
    invites = any(seat.kind == "open" for seat in seats)
    defaults = game.invitation_options if invites else {}
    options = parsed(game.options, {**defaults, **chosen}, "options")
    table = _new_table(game, options, _with_host(seats), context)
    return replace(table, invite=codes.new_invite()) if invites else _begin(table, context)


def rematch(table: Table, context: TimedContext) -> Table:
    """A new game for those who have not left a finished one, with the same options."""
    if table.status != "over":
        raise refusals.NotOver
    staying = [number for number, seat in enumerate(table.seats) if not seat.has_left]
    if len(staying) not in table.game.seat_counts:
        raise refusals.TooFewForRematch
    seats = [replace(seat, level=None) if seat.has_stand_in else seat for seat in table.seats]
    fresh = _new_table(table.game, table.options, seats, context)
    return _begin(_keeping(fresh, staying, context), context)


def join(table: Table, browser: Browser, name: str, context: TimedContext) -> Table:
    """Take the first open seat. A browser that already sits here stays where it is."""
    if table.held_by(browser):
        return table
    _check_in_lobby(table)
    seat = Seat("person", checked_name(name, table.seats), holders=frozenset({browser}))
    return _begin_if_full(table.with_seat(_open_seats(table)[0], seat), context)


def may_host(table: Table, browser: Browser, present: Collection[Browser]) -> bool:
    """The host runs the lobby, and anyone seated may while the host is away."""
    hosts = {holder for seat in table.seats if seat.host for holder in seat.holders}
    return browser in hosts or (table.status == "waiting" and hosts.isdisjoint(present))


def start(table: Table, context: TimedContext) -> Table:
    """Begin with those who are seated."""
    _check_in_lobby(table)
    seated = [number for number, seat in enumerate(table.seats) if seat.kind != "open"]
    return _begin(_keeping(table, seated, context), context)


def set_options(table: Table, chosen: Mapping[str, Any], context: TimedContext) -> Table:
    """Change the options that are named, and keep the rest."""
    _check_in_lobby(table)
    return _arranged(table, table.seats, {**_options_as_json(table), **chosen}, context)


def add_seat(table: Table, browser: Browser, request: SeatRequest, context: TimedContext) -> Table:
    """Add a seat, or fill an open one when the table has no room for more."""
    _check_in_lobby(table)
    seat = _requested(table.game, browser, request, table.seats)
    if len(table.seats) + 1 in table.game.seat_counts:
        return _arranged(table, (*table.seats, seat), _options_as_json(table), context)
    if seat.kind == "open":
        raise refusals.TableFull
    return _begin_if_full(table.with_seat(_open_seats(table)[0], seat), context)


def remove_seat(table: Table, browser: Browser, number: int, context: TimedContext) -> Table:
    """Take away an open seat, or open a taken one. The host's and the browser's own seat stay."""
    if table.held_by(browser) == (number,):
        raise refusals.NotHost
    _check_in_lobby(table)
    seat = table.seat(number)
    if seat.host:
        raise refusals.NotHost
    if seat.kind != "open":
        return table.with_seat(number, Seat("open"))
    others = [other for other in range(len(table.seats)) if other != number]
    return _begin_if_full(_keeping(table, others, context), context)


def leave(table: Table, browser: Browser) -> Table:
    """Open the browser's seats again. If it was the host's, the next person is host."""
    seats = [Seat("open") if browser in seat.holders else seat for seat in table.seats]
    return replace(table, seats=_with_host(seats))


def _new_table(game: AnyGame, options: Any, seats: Sequence[Seat], context: TimedContext) -> Table:
    state = game.initial(options, len(seats))
    table = Table(codes.new_game_id(), game, options, tuple(seats), state, context.now)
    return _set_up(table, context)


def _requested(
    game: AnyGame, browser: Browser, request: SeatRequest, others: Sequence[Seat]
) -> Seat:
    if request.kind == "invite":
        return Seat("open")
    if request.kind == "here":
        name = "" if request.name is None else checked_name(request.name, others)
        return Seat("person", name, holders=frozenset({browser}))
    if request.level not in game.levels:
        raise refusals.UnknownLevel
    return Seat("computer", computer_name(others), request.level)


def _with_host(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    if any(seat.host for seat in seats):
        return tuple(seats)
    first = next((seat for seat in seats if seat.holders), None)
    return tuple(replace(seat, host=True) if seat is first else seat for seat in seats)


def _keeping(table: Table, numbers: Sequence[int], context: TimedContext) -> Table:
    """The table with only these seats. An option that named another goes back to its default."""
    _check_count(table.game, len(numbers))
    options = _options_as_json(table)
    for name in table.game.seat_options:
        named = options.pop(name)
        if named in numbers:
            options[name] = numbers.index(named)
    return _arranged(table, [table.seats[number] for number in numbers], options, context)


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
    computers = frozenset(number for number, seat in enumerate(table.seats) if seat.level)
    return table.after(table.game.begin(table.state, computers, context), context.now)


def _open_seats(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat.kind == "open"]


def _check_in_lobby(table: Table) -> None:
    if table.status != "waiting":
        raise refusals.TableStarted


def _check_count(game: AnyGame, seats: int) -> None:
    if seats not in game.seat_counts:
        raise refusals.WrongSeatCount(game.seat_counts[0], game.seat_counts[-1])
