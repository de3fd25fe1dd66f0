"""The site's VAPID key, and the check of a browser's keys.

`cryptography` is imported on first use, so that a site without alerts never loads it.
"""

import base64
import secrets
from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy import select

from ordspil.players.refusals import BadPushKeys
from ordspil.storage.database import Database
from ordspil.storage.schema import push_key
from ordspil.storage.upsert import upsert

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

# A private key is any number from 1 to below the order of the curve.
_P256_ORDER = 0xFFFFFFFF_00000000_FFFFFFFF_FFFFFFFF_BCE6FAAD_A7179E84_F3B9CAC2_FC632551
_POINT_BYTES = 65
_AUTH_BYTES = 16


class SiteKey:
    def __init__(self, database: Database) -> None:
        """The first server to start stores a key, and the others use that."""
        new = {"id": 1, "private_key": f"{1 + secrets.randbelow(_P256_ORDER - 1):064x}"}
        with database.write() as connection:
            connection.execute(upsert(connection, push_key).on_conflict_do_nothing(), new)
            self._number = int(connection.execute(select(push_key.c.private_key)).scalar_one(), 16)

    @cached_property
    def private(self) -> "EllipticCurvePrivateKey":
        from cryptography.hazmat.primitives.asymmetric import ec

        return ec.derive_private_key(self._number, ec.SECP256R1())

    @cached_property
    def public(self) -> str:
        """As a browser takes it: an uncompressed point, in base64url."""
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        point = self.private.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_browser_keys(p256dh: str, auth: str) -> None:
    """Raises BadPushKeys unless a message can be encrypted with them."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = _decoded(p256dh), _decoded(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError as error:
        raise BadPushKeys from error
    if (len(point), len(secret)) != (_POINT_BYTES, _AUTH_BYTES):
        raise BadPushKeys


def _decoded(base64url: str) -> bytes:
    return base64.b64decode(base64url + "=" * (-len(base64url) % 4), "-_", validate=True)
