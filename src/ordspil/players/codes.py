"""The codes that link a device to a player. Only their hashes are stored.

A link's code works for one device, and not for long. A recovery code works until the next is made.
"""

import hashlib
import re
import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from ordspil.ids import DeviceId, Player
from ordspil.players.refusals import UnknownCode
from ordspil.storage.schema import link_codes

LINK_PATH = "/forbind"

# With no vowel a code spells no word, and with no I, L or O nothing looks like a 1 or a 0.
_SYMBOLS = "0123456789BCDFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("ILOØ", "1100")
LINK_LENGTH = 12  # 58 bits
RECOVERY_LENGTH = 28  # 137 bits
_GROUP = 4


class StoredCode(NamedTuple):
    code_digest: str
    device: DeviceId
    expires_at: float | None
    used_by: DeviceId | None


def new_link(connection: Connection, issuer: DeviceId, now: float, seconds: float) -> str:
    connection.execute(delete(link_codes).where(link_codes.c.expires_at < now))
    return _store_new(connection, issuer, LINK_LENGTH, now + seconds)


def new_recovery(connection: Connection, player: Player) -> str:
    connection.execute(delete(link_codes).where(*_recovery_codes_of(player)))
    return _store_new(connection, player.id, RECOVERY_LENGTH, None)


def has_recovery(connection: Connection, player: Player) -> bool:
    query = select(link_codes).where(*_recovery_codes_of(player))
    return connection.execute(query).first() is not None


def find(connection: Connection, typed: str, device: DeviceId, now: float) -> StoredCode:
    """A code that the device may use, or has used. `typed` may be a whole link."""
    query = select(link_codes).where(link_codes.c.code_digest == _digest(typed))
    row = connection.execute(query).first()
    if row is None:
        raise UnknownCode
    code = StoredCode(*row)
    has_expired = code.expires_at is not None and code.expires_at < now
    if code.used_by != device and (code.used_by or has_expired):
        raise UnknownCode
    return code


def mark_used(connection: Connection, code: StoredCode, device: DeviceId) -> None:
    if code.expires_at is not None:
        used = update(link_codes).where(link_codes.c.code_digest == code.code_digest)
        connection.execute(used.values(used_by=device))


def withdraw_links(connection: Connection, player: Player) -> None:
    issued = link_codes.c.device.in_(player.ids) & link_codes.c.expires_at.is_not(None)
    connection.execute(delete(link_codes).where(issued, link_codes.c.used_by.is_(None)))


def _recovery_codes_of(player: Player) -> tuple[ColumnElement[bool], ...]:
    return link_codes.c.device.in_(player.ids), link_codes.c.expires_at.is_(None)


def _store_new(
    connection: Connection, issuer: DeviceId, length: int, expires_at: float | None
) -> str:
    symbols = "".join(secrets.choice(_SYMBOLS) for _ in range(length))
    code = "-".join(symbols[first : first + _GROUP] for first in range(0, length, _GROUP))
    row = {"code_digest": _digest(code), "device": issuer, "expires_at": expires_at}
    connection.execute(insert(link_codes), row)
    return code


def _digest(typed: str) -> str:
    """The same in any case and grouping. The codes are random, so the hash needs no salt."""
    in_link = re.search(rf"{LINK_PATH}/([\w-]+)", typed, re.IGNORECASE)
    symbols = re.sub(r"[\W_]", "", in_link[1] if in_link else typed)
    return hashlib.sha256(symbols.upper().translate(_MISREAD).encode()).hexdigest()
