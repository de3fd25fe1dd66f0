"""The host lets a player back in."""

from tests.support.api import Player, game_between
from tests.support.cli import ordspil


def test_the_host_tells_two_annas_apart_and_gives_one_a_link(own_server):
    def players(*arguments):
        return ordspil("players", *arguments, "--database", own_server.database, "--json")

    with Player(own_server) as anna, Player(own_server) as bo, Player(own_server) as other:
        game = game_between(anna, bo)
        game_between(other, bo, ("anna", "Bo K"))
    found = {tuple(each["opponents"]): each for each in players("list", "ANN").items}
    assert {against: each["games"] for against, each in found.items()} == {("Bo",): 1, ("Bo K",): 1}
    players("link", "Anna").assert_refused("2 players have")
    players("link", "Ida").assert_refused("no player has")

    (link,) = players("link", found["Bo",]["id"], "--public-url", "https://ord.example/").items
    assert link["url"] == f"https://ord.example/forbind/{link['code']}"
    with Player(own_server) as new_phone:
        assert (
            new_phone.post("/api/me/devices", json={"code": link["url"]}).json()["name"] == "Anna"
        )
        assert new_phone.view(game)["rack"] == game["rack"]
