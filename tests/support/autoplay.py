"""People who play either game through the API, as well as its hints let them."""

from tests.support.api import PASS


def next_action(player, view):
    if view.get("phase") == "guessing":
        return {"type": "wait"}
    if view.get("phase") == "voting":
        return {"type": "vote", "accept": True}
    hint = player.get(f"/api/games/{view['id']}/hint", params={"seat": view["seat"]})
    if view["game"] == "backword":
        return {"type": "lay", "word": hint.json().get("word", view["hand"][:2])}
    return {"type": "play", "tiles": hint.json()["tiles"]} if hint.is_success else PASS


def take_turn(game, *players):
    """Act for a seat that the game waits for, if one of the players holds it."""
    for player in players:
        if _act(player, player.view(game)):
            return


def _act(player, view):
    """False if the game waits for none of the player's seats."""
    for seat in set(view["seats"]) & set(view["waiting_for"]):
        own = view if seat == view["seat"] else player.view(view, seat=seat)
        reply = player.submit(own, next_action(player, own))
        # A time limit may have moved the game on meanwhile.
        assert reply.is_success or reply.status_code == 409, reply.text
        return True
    return False


def play_until(wanted, game, *players):
    """The first player's view, once it is as wanted."""
    for _ in range(2000):
        if wanted(view := players[0].view(game)):
            return view
        if not _act(players[0], view):
            take_turn(game, *players[1:])
    raise AssertionError(f"The game does not get there: {view}")


def play_to_the_end(game, *players):
    return play_until(lambda view: view["status"] == "over", game, *players)
