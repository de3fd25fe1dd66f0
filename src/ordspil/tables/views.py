"""A table as one player may see it: the game's own view, with the seats around it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from ordspil.ids import DeviceId, Player
from ordspil.tables import lobby, play, refusals, way_back
from ordspil.tables.characters import Character
from ordspil.tables.games import GameName
from ordspil.tables.presence import GRACE_SECONDS, SCREEN
from ordspil.tables.seats import SeatKind, colour_of
from ordspil.tables.table import Status, Table


# These two are made for every push, and frozen ones take four times as long to make.
@dataclass(slots=True)
class SeatView:
    name: str
    score: int
    kind: SeatKind
    level: str | None
    character: Character | None
    here: bool
    away: bool
    stand_in: bool
    left: bool
    drop_in: float | None
    """The seconds until the others may go on without this person."""
    typing_for: float | None
    """The seconds for which this person counts as typing."""
    challenged: bool
    """The seat is open to one player only."""
    declined: bool
    invited_back: bool
    """The view's `invite` gives this seat to a new device."""
    host: bool
    colour: int
    """From 0, and different for each player. It stays the same through rematches."""


@dataclass(slots=True)
class TableView:
    """The fields that the views of all games have."""

    id: str
    game: GameName
    status: Status
    step: int
    version: int
    seat: int | None
    seats: tuple[int, ...]
    host: bool
    options: Any
    invite: str | None
    invite_url: str | None
    players: tuple[SeatView, ...]
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    seconds_left: float | None
    rematch: str | None
    screen: bool
    """This browser is a shared screen."""
    screen_present: bool
    screen_code: str | None
    """The code by which a shared screen can join."""


class View(NamedTuple):
    """The API gives the fields of both as one object."""

    table: TableView
    game: Any


@dataclass(frozen=True, slots=True)
class InvitationSeat:
    name: str
    kind: SeatKind
    level: str | None
    character: Character | None
    emptied_by_host: bool
    invited_back: bool


@dataclass(frozen=True, slots=True)
class Invitation:
    """What someone with the code may know before joining."""

    game: GameName
    options: Any
    view: Any
    """The game's own view of what lies in the open, such as the board."""
    players: tuple[InvitationSeat, ...]
    challenged: bool
    """Whether a seat is kept for the player who asks."""
    id: Annotated[str | None, Field(exclude_if=lambda game_id: game_id is None)]
    """Only for a player who already sits at the table."""


def table_view(
    table: Table,
    player: Player,
    named: int | None,
    present: Collection[DeviceId],
    now: float,
    invite_url: Callable[[str], str],
) -> View:
    """`named` is the seat asked for, and `present` the holders that follow the game live."""
    seat = table.seat_of(player, named)
    standing = table.standing
    invite = open_invite(table)
    is_screen = table.screen_of(player) is not None
    takes_screens = table.game.has_shared_screen and not standing.over
    shared = TableView(
        id=table.id,
        game=table.game.name,
        status=table.status,
        step=standing.step,
        version=table.version,
        seat=seat,
        seats=table.held_by(player),
        host=lobby.may_host(table, player, present),
        options=table.options,
        invite=invite,
        invite_url=invite and invite_url(invite),
        players=tuple(_seat(table, n, player, present, now) for n in range(len(table.seats))),
        waiting_for=standing.waiting_for,
        winners=standing.winners,
        seconds_left=_seconds_until(table.time_up_at, now),
        rematch=table.rematch,
        screen=is_screen,
        screen_present=is_screen or _has_screen(table, present, now),
        screen_code=table.invite if takes_screens else None,
    )
    return View(shared, table.view(seat))


def open_invite(table: Table) -> str | None:
    """The table's code, while it gives a seat."""
    return table.invite if table.status == "waiting" or way_back.invited_seats(table) else None


def seat_view(table: Table, player: Player, named: int | None) -> Any:
    """The game's own view for one seat of a game in play, for a preview or a hint."""
    table.check_not_a_screen(player)
    seat = table.seat_of(player, named)
    if seat is None:
        raise refusals.SeatNeeded
    play.check_in_play(table)
    return table.view(seat)


def invitation_view(table: Table, player: Player) -> Invitation:
    is_seated = table.admits(player)
    back = way_back.invited_seats(table)
    if not is_seated and not back:
        lobby.seat_for(table, player)
    return Invitation(
        game=table.game.name,
        options=table.options,
        view=table.game.views.dump_python(table.view(None), mode="json"),
        players=tuple(
            InvitationSeat(
                seat.name, seat.kind, seat.level, character, seat.emptied_by_host, n in back
            )
            for n, (seat, character) in enumerate(zip(table.seats, table.characters, strict=True))
        ),
        challenged=any(seat.awaits(player) for seat in table.seats),
        id=table.id if is_seated else None,
    )


def _seconds_until(moment: float | None, now: float) -> float | None:
    return None if moment is None else max(0.0, moment - now)


def _has_screen(table: Table, present: Collection[DeviceId], now: float) -> bool:
    """A screen comes to a rematch a little after the phones, since it still shows the podium."""
    is_expected = table.has_begun and now < table.created_at + GRACE_SECONDS
    return bool(table.screens) and (SCREEN in present or is_expected)


def _seat(
    table: Table, number: int, player: Player, present: Collection[DeviceId], now: float
) -> SeatView:
    seat = table.seats[number]
    is_here = player.is_among(seat.holders) and not table.screen_of(player)
    return SeatView(
        name=seat.name,
        score=table.standing.scores[number],
        kind=seat.kind,
        level=seat.level,
        character=table.characters[number],
        here=is_here,
        away=seat.kind == "person" and not is_here and seat.holders.isdisjoint(present),
        stand_in=seat.has_stand_in,
        left=seat.has_left,
        drop_in=play.seconds_until_drop(table, number, now),
        typing_for=_seconds_until(seat.typing_until, now),
        challenged=seat.invited is not None,
        declined=seat.declined,
        invited_back=seat.invited_back and number in way_back.invited_seats(table),
        host=seat.host,
        colour=colour_of(table.seats, number),
    )
