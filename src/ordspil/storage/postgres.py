"""Connecting to PostgreSQL, with a limit on every wait.

A frozen server enforces no timeout of its own, and its kernel still answers TCP's keepalives.
"""

import time
from collections.abc import Callable, Generator
from math import inf
from typing import Any

import psycopg
from sqlalchemy import Engine, event

from ordspil.storage.connections import WAIT_SECONDS

SILENT_SECONDS = WAIT_SECONDS + 1
"""Longer than the wait for a lock, which a server that works ends by itself."""

_REST_SECONDS = 1
# A server that freezes in the middle of a transaction must not lock its game for ever.
_SETTINGS = (
    f"SET lock_timeout = '{WAIT_SECONDS}s'; SET idle_in_transaction_session_timeout = '60s';"
    " SET default_transaction_isolation = 'read committed'"
)


class Silence(psycopg.OperationalError):
    def __init__(self) -> None:
        super().__init__("it does not answer")


class LimitedConnection(psycopg.Connection[Any]):
    """Closes itself when the server has been silent for too long."""

    is_limited: Callable[[], bool] = staticmethod(lambda: True)

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return super().wait(_limited(gen) if self.is_limited() else gen, *arguments, **options)
        except Silence:
            self.pgconn.finish()
            raise


def set_up(engine: Engine, is_limited: Callable[[], bool]) -> Engine:
    silent_at = -inf

    @event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, arguments: Any, options: Any) -> LimitedConnection:
        # After a silence, those who have queued for a connection fail at once, and not in turn.
        if time.monotonic() - silent_at < _REST_SECONDS:
            raise psycopg.OperationalError("it does not answer")
        connection = LimitedConnection.connect(*arguments, **options, autocommit=True)
        connection.execute(_SETTINGS)
        connection.is_limited = is_limited
        return connection

    @event.listens_for(engine, "handle_error")
    def note_silence(context: Any) -> None:
        nonlocal silent_at
        if isinstance(context.original_exception, Silence | psycopg.errors.ConnectionTimeout):
            silent_at = time.monotonic()

    return engine


def _limited(steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    """psycopg resumes a generator when the socket is ready, and with 0 ten times a second."""
    heard_at = time.monotonic()
    try:
        wanted = next(steps)
        while True:
            if ready := (yield wanted):
                heard_at = time.monotonic()
            elif time.monotonic() - heard_at > SILENT_SECONDS:
                raise Silence
            wanted = steps.send(ready)
    except StopIteration as done:
        return done.value
