from tests.support.api import HERE, PASS, RESIGN, Player, computer, game_between
from tests.support.rigging import dealt


def tip(player, view):
    return player.get(f"/api/games/{view['id']}/hint").raise_for_status().json()


def laying(tiles):
    return {"type": "play", "tiles": tiles}


def test_a_tip_counts_once_a_turn_from_any_device_and_leaves_the_step_alone(server, anna):
    view = dealt(server, anna, anna.create("ordkamp", HERE, computer()), "HUSETAR", "KANONER")
    first = tip(anna, view)
    noted = anna.view(view)
    with Player(server) as phone:
        anna.link(phone)
        assert tip(phone, view) == tip(anna, view) == first
    assert anna.view(view)["version"] == noted["version"]
    assert (noted["step"], noted["events"]) == (view["step"], [])
    view = anna.act(view, PASS)
    tip(anna, view)
    view = anna.act(anna.act(view, PASS), RESIGN)
    assert view["events"][-1]["tips"] == [2, 0]


def test_a_tipped_word_is_no_best_word_even_on_a_later_turn(server, anna, bo):
    view = dealt(server, anna, game_between(anna, bo, hints=True), "HUSETAR", "KANONER")
    tiles = tip(anna, view)["tiles"]
    bo.act(bo.view(anna.act(view, PASS)), PASS)
    view = anna.act(anna.act(anna.view(view), laying(tiles)), RESIGN)
    assert view["events"][-2]["tipped"]
    assert anna.get("/api/games").json()["games"][0]["best_word"] is None
    statistics = anna.get("/api/statistics").json()["ordkamp"]
    assert (statistics["best_word"], statistics["average"]) == (None, view["scores"][0])


def test_another_word_than_the_tip_is_the_players_own(server, anna):
    view = dealt(server, anna, anna.create("ordkamp", HERE, computer()), "HUSETAR", "KANONER")
    assert len(tip(anna, view)["tiles"]) > 2
    view = anna.act(anna.act(view, laying([[7, 7, "A"], [7, 8, "T"]])), RESIGN)
    assert view["events"][-1]["tips"] == [1, 0]
    assert anna.get("/api/games").json()["games"][0]["best_word"]["word"] == "AT"


def test_a_tip_does_not_make_the_game_look_new_to_the_friend(server, anna, bo):
    view = dealt(server, anna, game_between(anna, bo, hints=True), "HUSETAR", "KANONER")
    before = bo.get("/api/games").json()["games"][0]["updated"]
    tip(anna, view)
    assert bo.get("/api/games").json()["games"][0]["updated"] == before
