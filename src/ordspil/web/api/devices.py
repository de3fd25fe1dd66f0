"""Linking a device to a player, recovering a player, and removing a device."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from ordspil.players.codes import LINK_PATH
from ordspil.players.linking import LINK_SECONDS, LinkPreview
from ordspil.players.service import Me
from ordspil.web.api.bodies import WithCode
from ordspil.web.api.dependencies import ClientDep, LinkingDep, PlayersDep
from ordspil.web.api.qr import Link
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/me", tags=["player"])


@dataclass(frozen=True, slots=True)
class RecoveryCode:
    code: str


@router.post("/links")
def offer_link(client: ClientDep, linking: LinkingDep) -> Link:
    """A code that makes one other device this player's."""
    client.spend(quotas.LINKS)
    code = linking.offer_link(client.device)
    client.cookie.keep()
    return Link.of(code, client.link(f"{LINK_PATH}/{code}"), LINK_SECONDS)


@router.post("/recovery")
def new_recovery_code(client: ClientDep, linking: LinkingDep) -> RecoveryCode:
    """A code for any number of devices, which lasts until the next is made. It is shown once."""
    client.spend(quotas.LINKS)
    code = linking.new_recovery_code(client.device)
    client.cookie.keep()
    return RecoveryCode(code)


@router.post("/devices/preview")
def preview_link(client: ClientDep, linking: LinkingDep, body: WithCode) -> LinkPreview:
    """Whose profile a code leads to, and what would be joined. It changes nothing."""
    with client.trying_a_code():
        preview = linking.preview(body.code, client.device.id)
    client.cookie.keep()
    return preview


@router.post("/devices")
def link_device(client: ClientDep, linking: LinkingDep, players: PlayersDep, body: WithCode) -> Me:
    """This browser is the code's player from now on, and brings along what it had."""
    client.spend(quotas.LINKS)
    with client.trying_a_code():
        # A 503 may follow the commit, and a new browser needs this cookie to try again.
        device = client.device
        client.cookie.keep()
        linking.link(body.code, device)
    return players.me(client.identify(), device)


@router.delete("/devices/{device_id}", status_code=204)
def remove_device(client: ClientDep, linking: LinkingDep, device_id: str) -> Response:
    """The device has no more access. What it did stays the player's."""
    client.spend(quotas.LINKS)
    if linking.remove(device_id, client.device) == client.device.id:
        client.cookie.forget()
    return Response(status_code=204)
