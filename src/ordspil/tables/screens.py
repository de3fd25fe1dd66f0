"""Shared screens: browsers that show a table to the room, and are told only what lies in the open.

A screen is one device, not a player, so a television may be linked to someone who has a seat.
"""

from dataclasses import replace

from ordspil.game import GameOver
from ordspil.ids import Player
from ordspil.tables import refusals
from ordspil.tables.seats import Screen
from ordspil.tables.table import Table

MAX_SCREENS = 8


def join(table: Table, player: Player, *, host: bool = False) -> Table:
    """Make the device that asks a screen of the table, in its lobby or under way."""
    if table.screen_of(player):
        return table
    if not table.game.has_shared_screen:
        raise refusals.NoSharedScreen
    if table.status == "over":
        raise GameOver
    # With no other device, nobody could play the seat.
    if table.held_by(player) and len(player.ids) == 1:
        raise refusals.SeatAtScreen
    if len(table.screens) >= MAX_SCREENS:
        raise refusals.TooManyScreens(MAX_SCREENS)
    return replace(table, screens=(*table.screens, Screen(player.device or player.id, host)))


def leave(table: Table, screen: Screen) -> Table:
    return replace(table, screens=tuple(each for each in table.screens if each != screen))


def forget(table: Table, player: Player) -> Table:
    """Take away every screen that is one of the player's devices."""
    others = tuple(screen for screen in table.screens if screen.device not in player.ids)
    return replace(table, screens=others)
