"""Changes to all of a player's tables in one transaction, without loading any log."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ordspil.ids import Player
from ordspil.storage.schema import games, holders, log
from ordspil.storage.upsert import upsert
from ordspil.tables.rows import SEATS
from ordspil.tables.seats import numbers_held


class Shared(NamedTuple):
    games: int
    left_alone: int
    """Games in which the taker has another seat, and would have seen the giver's secrets."""


def share_seats(connection: Connection, giver: Player, taker: Player, now: float) -> Shared:
    """Let the taker hold the giver's seats too. Raises Conflict if a game changes meanwhile."""
    query = (
        select(games.c.id, games.c.version, games.c.seats, holders.c.ended_at)
        .join(holders)
        .where(holders.c.browser.in_(giver.ids))
        .distinct()
    )
    found = connection.execute(query.order_by(games.c.id)).all()
    entries, changes, held, left_alone = [], [], [], 0
    for game_id, version, stored, ended_at in found:
        seats = SEATS.validate_json(stored)
        given, own = set(numbers_held(seats, giver)), set(numbers_held(seats, taker))
        if own - given:
            left_alone += 1
        elif given - own:
            shared = tuple(
                replace(seat, holders=seat.holders | {taker.id}) if number in given else seat
                for number, seat in enumerate(seats)
            )
            entries.append({"game_id": game_id, "version": version + 1})
            changes.append({**entries[-1], "seats": SEATS.dump_json(shared).decode()})
            held.append({"browser": taker.id, "game_id": game_id, "ended_at": ended_at})
    if changes:
        # In the writer's order, so that the two cannot deadlock.
        connection.execute(update(games).where(games.c.id == bindparam("game_id")), changes)
        connection.execute(insert(log).values(at=now, events="[]"), entries)
        connection.execute(upsert(connection, holders).on_conflict_do_nothing(), held)
    return Shared(len(found) - left_alone, left_alone)


def delete_finished_alone(connection: Connection, player: Player) -> None:
    """Delete the player's finished games in which no other player has a seat."""
    held = select(holders.c.game_id).where(holders.c.browser.in_(player.ids))
    others = holders.alias()
    shared = select(others).where(
        others.c.game_id == games.c.id, others.c.browser.not_in(player.ids)
    )
    alone = games.c.id.in_(held) & (games.c.status == "over") & ~shared.exists()
    connection.execute(delete(games).where(alone))
