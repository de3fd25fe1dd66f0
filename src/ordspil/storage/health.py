"""Whether the database can store a move."""

import secrets
import time

from sqlalchemy import delete, insert, select

from ordspil.storage.database import Database, Unavailable
from ordspil.storage.schema import games, signals

# The check is public, so a recent write counts for it, and it cannot be used to flood the disk.
_TRUST_A_WRITE_SECONDS = 0.1
# A nearly full disk can take a small write just after it has refused a move.
_DOUBT_SECONDS = 1.0


def check(database: Database) -> None:
    """Raises Unavailable unless the database answers, and takes a write."""
    with database.read() as connection:
        connection.execute(select(games.c.id).limit(1))
    now = time.monotonic()
    if now - database.written_at > _TRUST_A_WRITE_SECONDS:
        probe = {"server": secrets.token_hex(8), "game_id": "", "at": 0}
        with database.write() as connection:
            connection.execute(insert(signals), probe)
            connection.execute(delete(signals).where(signals.c.server == probe["server"]))
    if now - database.failed_at < _DOUBT_SECONDS:
        raise Unavailable("it has just failed")
