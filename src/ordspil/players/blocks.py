"""Whom a player has blocked. The blocked player is not told."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from ordspil.ids import DeviceId, Player
from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import blocks, devices
from ordspil.storage.upsert import upsert

_named = select(blocks.c.blocked).where(blocks.c.browser.in_(IDS))
_owners = select(devices.c.player).where(devices.c.id.in_(_named))
_BLOCKED = Prepared(_named.union(select(devices.c.id).where(devices.c.player.in_(_owners))))


class Block(NamedTuple):
    blocked: DeviceId
    name: str
    last_played: float


def made_by(connection: Connection, player: Player) -> list[Block]:
    query = select(*(blocks.c[name] for name in Block._fields)).where(
        blocks.c.browser.in_(player.ids), blocks.c.blocked.not_in(player.ids)
    )
    return [Block(*row) for row in connection.execute(query)]


def add(connection: Connection, player: Player, block: Block) -> None:
    row = {"browser": player.id, **block._asdict()}
    connection.execute(upsert(connection, blocks).on_conflict_do_nothing(), row)


def remove(connection: Connection, player: Player, other: Player) -> None:
    between = blocks.c.browser.in_(player.ids) & blocks.c.blocked.in_(other.ids)
    connection.execute(delete(blocks).where(between))


def blocked_by(connection: Connection, player: Player) -> frozenset[DeviceId]:
    """Every id of everyone whom the player has blocked, so that linking is no way round it."""
    return frozenset(_BLOCKED.run(connection, player.ids).scalars()) - player.ids


def forget(connection: Connection, player: Player) -> None:
    either = blocks.c.browser.in_(player.ids) | blocks.c.blocked.in_(player.ids)
    connection.execute(delete(blocks).where(either))
