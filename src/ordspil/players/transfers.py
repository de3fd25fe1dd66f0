"""Short-lived, single-use codes that bring one browser's games to another."""

import hashlib
import secrets

from sqlalchemy import delete, insert

from ordspil.ids import Browser
from ordspil.players import refusals
from ordspil.storage.database import Database
from ordspil.storage.schema import transfers

VALID_SECONDS = 10 * 60


class Transfers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def offer(self, browser: Browser, now: float) -> str:
        code = secrets.token_hex(16)
        row = {"code_digest": _digest(code), "browser": browser, "expires_at": now + VALID_SECONDS}
        with self._database.write() as connection:
            connection.execute(delete(transfers).where(transfers.c.expires_at < now))
            connection.execute(insert(transfers), row)
        return code

    def redeem(self, code: str, now: float) -> Browser:
        """Use the code up, and name the browser that offered it."""
        valid = (transfers.c.code_digest == _digest(code)) & (transfers.c.expires_at >= now)
        with self._database.write() as connection:
            browser = connection.scalar(
                delete(transfers).where(valid).returning(transfers.c.browser)
            )
        if browser is None:
            raise refusals.UnknownTransfer
        return Browser(browser)

    def withdraw(self, browser: Browser) -> None:
        with self._database.write() as connection:
            connection.execute(delete(transfers).where(transfers.c.browser == browser))


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
