"""Which commits cause which alerts, and for whom."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from sqlalchemy import Connection

from ordspil.game import AnyGame
from ordspil.ids import DeviceId, Player
from ordspil.players.alerts import outbox
from ordspil.players.alerts.outbox import Kind, NewAlert
from ordspil.players.chat import Posted
from ordspil.tables import lists
from ordspil.tables.games import GAMES
from ordspil.tables.saving import Commit
from ordspil.tables.seats import Seat
from ordspil.tables.summary import Summary

WARNING_SECONDS = 2 * 24 * 60 * 60
"""A player is warned so long before the others may go on without them."""


def on_commit(connection: Connection, commits: Sequence[Commit]) -> None:
    shared = [each for each in commits if each.table.is_between_people]
    ids = {holder for each in shared for holder in each.table.holders | each.table.invited}
    if subscribed := outbox.subscriptions_of(connection, ids) if ids else None:
        alerts = [alert for each in shared for alert in _on_table(connection, each, subscribed)]
        outbox.put(connection, alerts)


def _on_table(
    connection: Connection, commit: Commit, subscribed: Mapping[DeviceId, list[str]]
) -> list[NewAlert]:
    table, now, actor = commit
    acting = actor.ids if actor else frozenset()
    if not _is_played_over_days(table.game):
        own = [each for holder in acting for each in subscribed.get(holder, ())]
        outbox.end_quiet_time(connection, table.id, own)
    return [
        NewAlert(subscription, table.id, kind, due_at)
        for seat in table.seats
        for kind, due_at in _caused(commit, seat)
        for holder in ([seat.invited] if seat.invited else seat.holders)
        if holder not in acting or due_at > now
        for subscription in subscribed.get(holder, ())
    ]


def on_message(connection: Connection, posted: Posted) -> None:
    table, writer, now = posted
    subscribed = outbox.subscriptions_of(connection, table.holders - writer.ids)
    alerts = [
        NewAlert(subscription, table.id, "message", now)
        for subscriptions in subscribed.values()
        for subscription in subscriptions
    ]
    outbox.put(connection, alerts)


def on_sharing(connection: Connection, giver: Player, taker: Player) -> None:
    """The taker is about to hold the giver's seats too, by a link or a transfer."""
    if subscriptions := outbox.subscriptions_of(connection, [taker.id]).get(taker.id):
        outbox.put(connection, warnings_for(connection, giver, subscriptions))


def warnings_for(
    connection: Connection, player: Player, subscriptions: Collection[str]
) -> list[NewAlert]:
    """For the games that already wait for the player."""
    return [
        NewAlert(subscription, summary.id, "warning", due_at)
        for summary in lists.unfinished(connection, player)
        if (due_at := warning_due_at(summary, player)) is not None
        for subscription in subscriptions
    ]


def warning_due_at(summary: Summary, player: Player) -> float | None:
    """None if the game does not wait for the player, or gives no warning."""
    if summary.status != "playing" or not summary.is_between_people:
        return None
    own = (summary.seats[number] for number in summary.held_by(player))
    return min(filter(None, (_warning_at(GAMES[summary.game], seat) for seat in own)), default=None)


def _caused(commit: Commit, seat: Seat) -> Iterator[tuple[Kind, float]]:
    """The alerts for one seat, and when each is due."""
    table, now, _ = commit
    if table.status == "waiting" and seat.invited_at == now:
        yield "challenge", now
    elif table.status == "over" and table.unsaved_events:
        yield "ending", now
    elif table.status == "playing" and seat.asked_at == now and not seat.has_stand_in:
        yield "turn" if _is_played_over_days(table.game) else "step", now
        if warning_at := _warning_at(table.game, seat):
            yield "warning", warning_at


def _warning_at(game: AnyGame, seat: Seat) -> float | None:
    if seat.asked_at is None or seat.has_stand_in or not _is_played_over_days(game):
        return None
    return seat.asked_at + game.patience - WARNING_SECONDS


def _is_played_over_days(game: AnyGame) -> bool:
    return game.patience > WARNING_SECONDS
