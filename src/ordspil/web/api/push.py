"""A device's subscription to alerts."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from ordspil.players.alerts.subscriptions import NewSubscription
from ordspil.web.api.bodies import Body, Text
from ordspil.web.api.dependencies import ClientDep, SubscriptionsDep
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/push", tags=["alerts"])

_HOST = re.compile(r"(?<=://)[\w.-]{1,253}", re.ASCII)


@dataclass(frozen=True, slots=True)
class PushKey:
    public_key: str


class BrowserKeys(Body):
    p256dh: Annotated[str, Field(max_length=100)]
    auth: Annotated[str, Field(max_length=100)]


class PushSubscription(Body):
    endpoint: Text
    keys: BrowserKeys


@router.get("")
def read_key(subscriptions: SubscriptionsDep) -> PushKey:
    """The `applicationServerKey` to subscribe with."""
    return PushKey(subscriptions.public_key)


@router.post("/subscriptions", status_code=204)
def subscribe(
    client: ClientDep, subscriptions: SubscriptionsDep, body: PushSubscription
) -> Response:
    """Send this device the player's alerts. Safe to repeat."""
    client.spend(quotas.SETTINGS)
    host = _HOST.search(client.link(""))
    contact = f"https://{host[0] if host else 'localhost'}"
    new = NewSubscription(body.endpoint, body.keys.p256dh, body.keys.auth, contact)
    subscriptions.add(client.device, new)
    client.cookie.keep()
    return Response(status_code=204)


@router.delete("/subscriptions", status_code=204)
def unsubscribe(client: ClientDep, subscriptions: SubscriptionsDep) -> Response:
    """Send this device no more alerts. The player's other devices keep theirs."""
    client.spend(quotas.SETTINGS)
    subscriptions.remove(client.device.id)
    return Response(status_code=204)
