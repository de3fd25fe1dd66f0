"""Short-lived codes that let one other browser hold a player's seats too, and nothing back."""

import hashlib
import secrets

from sqlalchemy import Connection, and_, delete, insert, select, update

from ordspil.ids import DeviceId, Player
from ordspil.players import refusals
from ordspil.storage.schema import transfers

VALID_SECONDS = 10 * 60


def offer(connection: Connection, giver: DeviceId, now: float) -> str:
    code = secrets.token_hex(16)
    row = {"code_digest": _digest(code), "browser": giver, "expires_at": now + VALID_SECONDS}
    connection.execute(delete(transfers).where(transfers.c.expires_at < now))
    connection.execute(insert(transfers), row)
    return code


def redeem(connection: Connection, code: str, taker: DeviceId, now: float) -> DeviceId:
    """Name the giver. From now on only this taker can use the code, as after a lost reply."""
    usable = and_(
        transfers.c.code_digest == _digest(code),
        transfers.c.expires_at >= now,
        transfers.c.used_by.is_(None) | (transfers.c.used_by == taker),
    )
    connection.execute(update(transfers).where(usable).values(used_by=taker))
    giver = connection.scalar(select(transfers.c.browser).where(usable))
    if giver is None:
        raise refusals.UnknownTransfer
    return DeviceId(giver)


def withdraw(connection: Connection, player: Player) -> None:
    own = transfers.c.browser.in_(player.ids) | transfers.c.used_by.in_(player.ids)
    connection.execute(delete(transfers).where(own))


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
