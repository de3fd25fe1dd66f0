"""A table as database rows, and back."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Row

from ordspil.tables import play
from ordspil.tables.games import GAMES
from ordspil.tables.seats import Screen, Seat
from ordspil.tables.summary import Outcome, Summary
from ordspil.tables.table import Receipt, Table

# The server that asked a slow computer has so long to answer before another server takes over.
_THINKING_LEASE_SECONDS = 2.0

SEATS = TypeAdapter(tuple[Seat, ...])
_SCREENS = TypeAdapter(tuple[Screen, ...])
_OUTCOME = TypeAdapter(Outcome)


def game_row(table: Table, now: float) -> dict[str, Any]:
    return {
        "game": table.game.name,
        "version": table.version,
        "status": table.status,
        "options": table.game.options.dump_json(table.options).decode(),
        "seats": SEATS.dump_json(table.seats).decode(),
        "screens": _SCREENS.dump_json(table.screens).decode(),
        "outcome": _OUTCOME.dump_json(Outcome.of(table)).decode(),
        "rematch": table.rematch,
        **indexed_columns(table),
        # A tip, a transfer, a rematch or a deleted name must not make an old game look new.
        "updated_at": table.step_began_at or now,
        "step_began_at": table.step_began_at,
        "due_at": _due_at(table, now),
    }


def indexed_columns(table: Table) -> dict[str, Any]:
    """Those of the game's row that have an index, and that most moves leave as they are."""
    return {
        "invite": table.invite,
        "creation_key": table.creation_key,
        "played": table.status == "over" or (table.status == "playing" and bool(table.receipts)),
        "created_at": table.created_at,
    }


def log_row(table: Table, version: int, now: float) -> dict[str, Any]:
    """What has happened to the table since it was loaded."""
    events = ",".join(table.game.events.dump_json(event).decode() for event in table.unsaved_events)
    receipt = table.unsaved_receipt
    return {
        "game_id": table.id,
        "version": version,
        "at": now,
        "events": f"[{events}]",
        **(receipt._asdict() if receipt else dict.fromkeys(Receipt._fields)),
    }


def read_table(row: Row[Any], entries: Sequence[Row[Any]], known: Table | None) -> Table:
    """The table after the log's entries, which follow on from `known`, or from the start."""
    game = GAMES[row.game]
    options = game.options.validate_json(row.options)
    seats = SEATS.validate_json(row.seats)
    state = known.state if known else game.initial(options, len(seats))
    receipts = dict(known.receipts) if known else {}
    for entry in entries:
        for event in json.loads(entry.events):
            state = game.apply(state, game.events.validate_python(event))
        if entry.key_digest:
            receipts[entry.seat, entry.key_digest] = entry.action_digest
    return Table(
        id=row.id,
        game=game,
        options=options,
        seats=seats,
        state=state,
        created_at=row.created_at,
        invite=row.invite,
        step_began_at=row.step_began_at,
        rematch=row.rematch,
        screens=_SCREENS.validate_json(row.screens),
        version=row.version,
        receipts=receipts,
        creation_key=row.creation_key,
    )


def read_summary(row: Row[Any]) -> Summary:
    seats, outcome = SEATS.validate_json(row.seats), _OUTCOME.validate_json(row.outcome)
    return Summary(
        row.id, row.game, row.status, seats, outcome, row.created_at, row.updated_at, row.invite
    )


def _due_at(table: Table, now: float) -> float | None:
    if play.slow_computer_to_act(table) is not None:
        return now + _THINKING_LEASE_SECONDS
    return now if table.computers_to_act else table.deadline
