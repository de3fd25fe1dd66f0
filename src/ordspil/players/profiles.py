"""A player's name and settings, which all their devices share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select

from ordspil.ids import DeviceId, Player
from ordspil.storage.prepared import Prepared
from ordspil.storage.schema import profiles

MAX_SETTINGS = 50

_READ = Prepared(select(profiles).where(profiles.c.player == bindparam("player")))
_SETTINGS = TypeAdapter(Mapping[str, str])


@dataclass(frozen=True, slots=True)
class Profile:
    name: str | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    """The pages decide what these mean."""


def read(connection: Connection, player: Player) -> Profile:
    row = _READ.run(connection, player=player.id).first()
    return Profile(row.name, _SETTINGS.validate_json(row.settings)) if row else Profile()


def names(connection: Connection) -> dict[DeviceId, str]:
    """Of every player who has stored one, by the player's id."""
    query = select(profiles.c.player, profiles.c.name).where(profiles.c.name.is_not(None))
    return dict(connection.execute(query).all())


def write(connection: Connection, player: Player, profile: Profile) -> None:
    """It takes the place of any profile under the player's other ids."""
    connection.execute(delete(profiles).where(profiles.c.player.in_(player.ids)))
    settings = _SETTINGS.dump_json(profile.settings).decode()
    row = {"player": player.id, "name": profile.name, "settings": settings}
    connection.execute(insert(profiles), row)
