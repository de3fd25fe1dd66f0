"""Whether the database can store a move."""

import secrets
import time

from sqlalchemy import delete, insert, select

from ordspil.storage.database import Database, Unavailable
from ordspil.storage.schema import games, signals

# The check is public, so a recent write counts for it, and it cannot be used to flood the disk.
_TRUST_A_WRITE_SECONDS = 0.1
_DOUBT_SECONDS = 1.0
# A nearly full disk takes a small write long after it has refused a move.
_MORE_THAN_A_MOVE_BYTES = 256 * 1024


def check(database: Database) -> None:
    """Raises Unavailable unless the database answers, and has room for a move."""
    with database.read() as connection:
        connection.execute(select(games.c.id).limit(1))
    if database.file and (trouble := database.file.trouble(_MORE_THAN_A_MOVE_BYTES)):
        raise database.unavailable(trouble)
    now = time.monotonic()
    if database.is_in_doubt:
        _probe(database, _MORE_THAN_A_MOVE_BYTES)
        database.is_in_doubt = database.failed_at > now
    elif now - database.written_at > _TRUST_A_WRITE_SECONDS:
        _probe(database, 0)
    if now - database.failed_at < _DOUBT_SECONDS:
        raise Unavailable("it has just failed")


def _probe(database: Database, size: int) -> None:
    row = {"server": secrets.token_hex(8), "game_id": secrets.token_hex(size // 2), "at": 0}
    with database.write() as connection:
        connection.execute(insert(signals), row)
        connection.execute(delete(signals).where(signals.c.server == row["server"]))
