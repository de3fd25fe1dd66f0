"""Backword games on a real server, with cards that the test chooses."""

from tests.support.rigging import rig

WAIT = {"type": "wait"}


def lay(word):
    return {"type": "lay", "word": word}


def guess(word):
    return {"type": "guess", "word": word}


def deal(server, game_id, *hands, laid=()):
    """Give a game that has just begun these hands, and its new id.

    The seats in `laid` have laid all their cards as a word. One seat must be left to lay.
    """
    words = [{"type": "lay", "seat": n, "word": hands[n], "listed": True} for n in laid]
    return rig(server, game_id, lambda log: [log[0], {"type": "deal", "hands": hands}, *words])
