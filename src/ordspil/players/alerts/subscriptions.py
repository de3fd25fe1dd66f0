"""Where each device wants its alerts."""

import time
from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from ordspil.ids import DeviceId
from ordspil.players.alerts import outbox, triggers
from ordspil.players.alerts.endpoints import allowed_service
from ordspil.players.alerts.keys import SiteKey, check_browser_keys
from ordspil.players.devices import Device, Devices
from ordspil.players.refusals import UnknownPushService
from ordspil.storage.schema import push_subscriptions
from ordspil.storage.upsert import upsert
from ordspil.tables.codes import digest

KEPT_SUBSCRIPTIONS = 10
"""For each device. A newer one takes the place of the oldest."""


@dataclass(frozen=True, slots=True)
class NewSubscription:
    endpoint: str
    p256dh: str
    auth: str
    contact: str
    """The site's address, by which the push service can tell who is sending."""


class Subscriptions:
    def __init__(self, devices: Devices, key: SiteKey, added_origins: Collection[str]) -> None:
        self._devices = devices
        self._key = key
        self._added_origins = added_origins

    @property
    def public_key(self) -> str:
        return self._key.public

    def add(self, device: Device, new: NewSubscription) -> None:
        """Safe to repeat. An endpoint belongs to the device that sent it last."""
        service = allowed_service(new.endpoint, self._added_origins)
        if service is None:
            raise UnknownPushService
        check_browser_keys(new.p256dh, new.auth)
        subscription, now = digest(new.endpoint), time.time()
        row = {**asdict(new), "device": device.id, "service": service, "renewed_at": now}
        with self._devices.changing() as changes:
            connection, player = changes.connection, changes.register(device, now)
            warnings = triggers.warnings_for(connection, player, [subscription])
            if subscription in _of_device(connection, device.id):
                # It has had those that are due.
                warnings = [each for each in warnings if each.due_at > now]
            insert = upsert(connection, push_subscriptions).values(id=subscription, **row)
            connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=row))
            outbox.put(connection, warnings)
            _delete(connection, _of_device(connection, device.id)[KEPT_SUBSCRIPTIONS:])

    def remove(self, device: DeviceId) -> None:
        with self._devices.changing() as changes:
            withdraw(changes.connection, device)

    def end(self, subscription: str) -> None:
        """Its push service says that it is gone."""
        with self._devices.changing() as changes:
            _delete(changes.connection, [subscription])


def withdraw(connection: Connection, device: DeviceId) -> None:
    """Delete the device's subscriptions, and with them the alerts that wait for it."""
    _delete(connection, _of_device(connection, device))


def _of_device(connection: Connection, device: DeviceId) -> list[str]:
    """The newest first."""
    own = select(push_subscriptions.c.id).where(push_subscriptions.c.device == device)
    return list(connection.scalars(own.order_by(push_subscriptions.c.renewed_at.desc())))


def _delete(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.id.in_(ids)))
