"""A table as one browser may see it: the game's own view, with the seats around it."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any

from ordspil.tables import lobby, play, refusals
from ordspil.tables.seats import Browser
from ordspil.tables.table import Table

_ONLY_WITH_A_SEAT = ("rack", "hand")


def table_view(
    table: Table, browser: Browser, named: int | None, present: Collection[Browser], now: float
) -> dict[str, Any]:
    """`named` is the seat asked for, and `present` the browsers that follow the game live."""
    seat = table.seat_of(browser, named)
    game_view = table.view(seat)
    standing = table.standing
    return {
        **{
            field.name: getattr(game_view, field.name)
            for field in fields(game_view)
            if seat is not None or field.name not in _ONLY_WITH_A_SEAT
        },
        "id": table.id,
        "game": table.game.name,
        "status": table.status,
        "step": standing.step,
        "version": table.version,
        "seat": seat,
        "seats": table.held_by(browser),
        "host": lobby.may_host(table, browser, present),
        "options": table.options,
        "invite": table.invite if table.status == "waiting" else None,
        "players": [_player(table, n, browser, present, now) for n in range(len(table.seats))],
        "waiting_for": standing.waiting_for,
        "winners": standing.winners,
        "seconds_left": None if table.deadline is None else max(0.0, table.deadline - now),
        "rematch": table.rematch,
    }


def seat_view(table: Table, browser: Browser, named: int | None) -> Any:
    """The game's own view for one seat of a game in play, for a preview or a hint."""
    seat = table.seat_of(browser, named)
    if seat is None:
        raise refusals.SeatNeeded
    play.check_in_play(table)
    return table.view(seat)


def invitation_view(table: Table, browser: Browser) -> dict[str, Any]:
    """What someone with the code may know before joining."""
    is_seated = bool(table.held_by(browser))
    if table.status != "waiting" and not is_seated:
        raise refusals.TableStarted
    return {
        "game": table.game.name,
        "options": table.options,
        "players": [{"name": s.name, "kind": s.kind, "level": s.level} for s in table.seats],
        **({"id": table.id} if is_seated else {}),
    }


def _player(
    table: Table, number: int, browser: Browser, present: Collection[Browser], now: float
) -> dict[str, Any]:
    seat = table.seats[number]
    is_here = browser in seat.holders
    return {
        "name": seat.name,
        "score": table.standing.scores[number],
        "kind": seat.kind,
        "level": seat.level,
        "here": is_here,
        "away": seat.kind == "person" and not is_here and seat.holders.isdisjoint(present),
        "stand_in": seat.has_stand_in,
        "left": seat.has_left,
        "drop_in": play.seconds_until_drop(table, number, now),
    }
