"""Giving a stored game a known past, through the server's own database."""

import json
import time
from contextlib import closing, contextmanager
from dataclasses import replace

from sqlalchemy import select

from ordspil.storage.database import Database
from ordspil.storage.schema import log
from ordspil.storage.signals import signals_for
from ordspil.tables import codes
from ordspil.tables.store import Store


@contextmanager
def _opened(server):
    with closing(Database(server.database)) as database:
        yield database, Store(database, signals_for(database))


def stored(server, game_id):
    """The table as the server has it, secrets and all."""
    with _opened(server) as (_, store):
        return store.load(game_id)


def rig(server, game_id, change):
    """Replace a game by one with other events, and give the new game's id.

    `change` gets the stored events as a list of dicts, and edits it or returns another. The id is
    new because a log never changes, and the server counts on that.
    """
    with _opened(server) as (database, store):
        with database.read() as connection:
            query = select(log.c.events).where(log.c.game_id == game_id).order_by(log.c.version)
            events = [event for text in connection.scalars(query) for event in json.loads(text)]
        table = store.load(game_id)
        blank = replace(
            table,
            id=codes.new_game_id(),
            version=0,
            step_began_at=None,
            state=table.game.initial(table.options, len(table.seats)),
        )
        typed = [table.game.events.validate_python(event) for event in change(events) or events]
        store.delete(table)
        return store.save([blank.after(typed, time.time())], time.time())[0].id


def age(server, game_id, seconds):
    """Move a game's clocks back, as if it had waited for so many seconds."""
    with _opened(server) as (_, store):
        table = store.load(game_id)
        seats = tuple(
            replace(
                seat,
                asked_at=seat.asked_at and seat.asked_at - seconds,
                typing_until=seat.typing_until and seat.typing_until - seconds,
            )
            for seat in table.seats
        )
        aged = replace(table, seats=seats, step_began_at=table.step_began_at - seconds)
        store.save([aged], time.time())


def dealt(server, player, view, *racks):
    """The player's view of a copy of a new game, with these racks or hands."""

    def deal(events):
        first = next(event for event in events if event["type"] == "deal")
        first["racks" if view["game"] == "ordkamp" else "hands"] = racks

    return player.view({"id": rig(server, view["id"], deal)})
