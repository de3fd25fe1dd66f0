"""Who is who: the ids that several packages share."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NewType

DeviceId = NewType("DeviceId", str)
"""The hash of a browser's secret. The secret itself is never stored."""


@dataclass(frozen=True, slots=True)
class Player:
    """One person, on any number of devices.

    A seat or a puzzle try keeps for good the id that it was stored under. Linking two players
    joins their sets of ids, and so rewrites nothing.
    """

    id: DeviceId
    """What new things are stored under: the id of the player's first device."""
    ids: frozenset[DeviceId]
    """Of every device that has been this player's, even if it has since been removed."""
    device: DeviceId | None = field(default=None, compare=False)
    """The one that a request comes from."""

    @classmethod
    def alone(cls, device: DeviceId) -> "Player":
        """The player of a device that is linked to no other."""
        return cls(device, frozenset({device}))

    def is_among(self, ids: Collection[DeviceId]) -> bool:
        return not self.ids.isdisjoint(ids)
