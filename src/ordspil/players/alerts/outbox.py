"""The alerts that wait to be sent: at most one for each subscription, game and kind.

A row holds no text. Putting it again gives it a new revision, which a server that is still
sending the old one leaves in place. A server holds a row by a lease, so if it dies, another sends.
"""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, select, tuple_, update

from ordspil.ids import DeviceId
from ordspil.storage.database import Database
from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import alerts, devices, push_subscriptions
from ordspil.storage.upsert import upsert

Kind = Literal["turn", "step", "warning", "challenge", "message", "ending"]
"""A step is a turn in a quick game, where there are too many to send them all."""

LEASE_SECONDS = 5
QUIET_SECONDS = 10 * 60
"""After a step's alert, the game sends no other for so long, unless the player acts."""

_DUE_AT_ONCE = 50

_KEY = (alerts.c.game_id, alerts.c.subscription, alerts.c.kind)
_holder = devices.alias()
_SUBSCRIBED = Prepared(
    select(_holder.c.id, push_subscriptions.c.id)
    .join_from(_holder, devices, devices.c.player == _holder.c.player)
    .join(push_subscriptions, push_subscriptions.c.device == devices.c.id)
    .where(_holder.c.id.in_(IDS))
    # Without the lock, a subscription that is deleted meanwhile would make the move's commit fail.
    .with_for_update(read=True, key_share=True, of=push_subscriptions)
)
_DUE = (
    select(alerts, push_subscriptions)
    .join_from(alerts, push_subscriptions)
    .where(alerts.c.due_at <= bindparam("now"), alerts.c.held_until <= bindparam("now"))
    .order_by(alerts.c.failures, alerts.c.due_at)
    .limit(_DUE_AT_ONCE)
)


class NewAlert(NamedTuple):
    subscription: str
    game_id: str
    kind: Kind
    due_at: float


@dataclass(frozen=True, slots=True)
class Subscription:
    id: str
    device: DeviceId
    service: str
    contact: str
    endpoint: str = field(repr=False)
    p256dh: str = field(repr=False)
    auth: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Alert:
    to: Subscription
    game_id: str
    kind: Kind
    revision: str
    first_due_at: float
    failures: int
    sent: bool
    """True of a step whose row is kept for its quiet time."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.game_id, self.to.id, self.kind


@dataclass(frozen=True, slots=True)
class Retry:
    at: float
    not_before: float = 0
    """What the push service asked for. It holds for a newer revision too."""


Outcome = Literal["sent", "dropped"] | Retry


def subscriptions_of(
    connection: Connection, holders: Collection[DeviceId]
) -> dict[DeviceId, list[str]]:
    """For each id that has any, the subscriptions of all its player's devices."""
    found = defaultdict(list)
    for holder, subscription in _SUBSCRIBED.run(connection, holders):
        found[holder].append(subscription)
    return found


def put(connection: Connection, new: Iterable[NewAlert]) -> None:
    fresh = {"failures": 0, "sent": False, "held_until": 0}
    rows = [
        each._asdict() | fresh | {"revision": secrets.token_hex(8), "first_due_at": each.due_at}
        for each in sorted(set(new))
    ]
    if rows:
        insert = upsert(connection, alerts)
        renewed = ("revision", "due_at", "first_due_at", "failures")
        changes = {name: insert.excluded[name] for name in renewed}
        connection.execute(
            insert.on_conflict_do_update(index_elements=_KEY, set_=changes, where=~alerts.c.sent),
            rows,
        )


def end_quiet_time(connection: Connection, game_id: str, subscriptions: Collection[str]) -> None:
    if subscriptions:
        theirs = (alerts.c.game_id == game_id) & alerts.c.subscription.in_(subscriptions)
        connection.execute(delete(alerts).where(theirs, alerts.c.kind == "step"))


class Outbox:
    """The sender's side."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def due(
        self,
        now: float,
        *,
        not_services: Collection[str] = (),
        not_subscriptions: Collection[str] = (),
        not_revisions: Collection[str] = (),
    ) -> list[Alert]:
        """Some of those that nobody holds. First tries come before retries."""
        query = _DUE
        for column, unwanted in (
            (push_subscriptions.c.service, not_services),
            (alerts.c.subscription, not_subscriptions),
            (alerts.c.revision, not_revisions),
        ):
            if unwanted:
                query = query.where(column.not_in(unwanted))
        with self._database.read() as connection:
            rows = connection.execute(query, {"now": now}).all()
        return [
            Alert(
                Subscription(r.id, r.device, r.service, r.contact, r.endpoint, r.p256dh, r.auth),
                *(r.game_id, r.kind, r.revision, r.first_due_at, r.failures, r.sent),
            )
            for r in rows
        ]

    def claim(self, wanted: Sequence[Alert], now: float) -> list[Alert]:
        """Take the lease of those that no other server has taken or settled first."""
        unchanged = alerts.c.revision.in_([each.revision for each in wanted])
        free = (alerts.c.due_at <= now) & (alerts.c.held_until <= now)
        with self._database.write() as connection:
            taken = _lock(connection, wanted, unchanged, free)
            _hold(connection, taken, now + LEASE_SECONDS)
        return taken

    def renew(self, held: Sequence[Alert], now: float) -> None:
        with self._database.write() as connection:
            _hold(connection, _lock(connection, held), now + LEASE_SECONDS)

    def settle(self, outcomes: Mapping[Alert, Outcome], now: float) -> None:
        """Store how each went, and give up its lease."""
        with self._database.write() as connection:
            for alert in _lock(connection, list(outcomes)):
                _settle(connection, alert, outcomes[alert], now)


def _settle(connection: Connection, alert: Alert, outcome: Outcome, now: float) -> None:
    row = _among([alert])
    unchanged = row & (alerts.c.revision == alert.revision)
    if isinstance(outcome, Retry):
        later = {"due_at": outcome.at, "failures": alert.failures + 1}
        connection.execute(update(alerts).where(unchanged).values(later))
        _hold(connection, [alert], outcome.not_before)
    elif outcome == "sent" and alert.kind == "step":
        quiet = {"sent": True, "due_at": now + QUIET_SECONDS, "held_until": 0}
        connection.execute(update(alerts).where(row).values(quiet))
    elif not connection.execute(delete(alerts).where(unchanged)).rowcount:
        _hold(connection, [alert], 0)


def _lock(
    connection: Connection, wanted: Sequence[Alert], *conditions: ColumnElement[bool]
) -> list[Alert]:
    """Skips a row that another transaction is writing, since waiting could deadlock with a move."""
    query = select(*_KEY).where(_among(wanted), *conditions).with_for_update(skip_locked=True)
    locked = set(map(tuple, connection.execute(query)))
    return [each for each in wanted if each.key in locked]


def _hold(connection: Connection, held: Sequence[Alert], until: float) -> None:
    connection.execute(update(alerts).where(_among(held)).values(held_until=until))


def _among(wanted: Sequence[Alert]) -> ColumnElement[bool]:
    # SQLite uses no index for a list of tuples alone.
    of_games = alerts.c.game_id.in_({each.game_id for each in wanted})
    return of_games & tuple_(*_KEY).in_([each.key for each in wanted])
