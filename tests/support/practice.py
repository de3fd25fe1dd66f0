"""A finished game in which a player has missed a move."""

from tests.support.api import HERE, RESIGN, computer
from tests.support.ordkamp import across
from tests.support.rigging import dealt
from tests.support.waiting import eventually

RACKS = ("AEKNNOR", "BDFGLMT")
PLAYED = across(7, 7, "ER")
WEAK_MOVES = [across(7, 7, word) for word in ("KO", "RO", "KAN", "EN")]


def miss_a_move(server, player):
    """With KANONER on the rack, the player lays ER, and then gives up."""
    view = dealt(server, player, player.create("ordkamp", HERE, computer()), *RACKS)
    view = player.act(view, {"type": "play", "tiles": PLAYED})
    return player.act(view, RESIGN)


def collected(player):
    """The player's practice, once all their latest games have been searched."""
    eventually(lambda: not player.post("/api/practice/collect").json()["games_waiting"])
    return player.get("/api/practice").json()


def card_path(card):
    return f"/api/practice/cards/{card['game_id']}/{card['turn']}"
