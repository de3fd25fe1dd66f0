import re

import pytest

from ordspil.ladder import Animal
from ordspil.tables.games import GAMES
from ordspil.web.pages.rendering import assets
from tests.support.api import HERE, RESIGN, Player, computer, here, refusal
from tests.support.autoplay import play_until

EVERY_GAME = pytest.mark.parametrize("game", GAMES)


def level_of(game, alias):
    return GAMES[game].ladder.rung(alias).level


def test_every_animal_has_a_portrait():
    drawn = re.findall(r'<symbol id="(\w+)"', assets.files["common/portraits.svg"].content.decode())
    assert drawn == [animal.portrait for animal in Animal]


@EVERY_GAME
def test_the_rungs_are_numbered_in_order_and_each_has_an_animal_of_its_own(game):
    ladder = GAMES[game].ladder
    numbered = [rung.level for rung in ladder.rungs if rung.level != "master"]
    assert numbered == [f"rung-{number}" for number in range(1, len(numbered) + 1)]
    assert len({rung.animal for rung in ladder.rungs}) == len(ladder.rungs)
    assert sorted(GAMES[game].levels, key=ladder.number) == list(GAMES[game].levels)


@EVERY_GAME
def test_a_rung_is_seated_under_its_name_and_an_old_level_as_it_always_was(anna, game):
    rung = GAMES[game].ladder.rung("hard")
    character = {"name": rung.name, "portrait": rung.animal.portrait, "level": "hard"}
    for level, name in (rung.level, rung.name), ("hard", "Computer"):
        person, seat = anna.create(game, HERE, computer(level))["players"]
        assert (seat["level"], seat["name"], seat["character"]) == (level, name, character)
        assert person["character"] is None
        assert anna.get("/api/games").json()["games"][0]["players"][1]["character"] == character


def test_computers_of_one_rung_differ_in_name_from_each_other_and_from_people(anna):
    rung = GAMES["backword"].ladder.rung("hard")
    seats = here(rung.name), computer("hard"), computer(rung.level), computer("hard")
    computers = anna.create("backword", *seats)["players"][1:]
    names = [seat["character"]["name"].split()[0] for seat in computers]
    assert names == ["Onkel", "Fru", "Moster"]


@pytest.mark.parametrize("level", ["rung-0", "rung-13", "rung-01", "equity", "greedy", None])
@EVERY_GAME
def test_a_level_that_is_not_on_the_ladder_is_refused(anna, game, level):
    reply = anna.post("/api/games", json={"game": game, "seats": [HERE, computer(level)]})
    assert refusal(reply) == (422, "unknown_level")


def test_a_rung_follows_its_game_to_the_record_the_statistics_and_the_rematch(anna):
    level = level_of("ordkamp", "hard")
    view = anna.act(anna.create("ordkamp", HERE, computer(level)), RESIGN)
    assert "#player2 Ræven Ræven" in anna.get(f"/api/games/{view['id']}/gcg").text
    rows = anna.get("/api/statistics").json()["ordkamp"]["levels"]
    assert [row["level"] for row in rows if row["lost"]] == ["hard"]
    seat = anna.post(f"/api/games/{view['id']}/rematch").json()["players"][1]
    assert (seat["level"], seat["name"]) == (level, "Ræven")


def test_the_climb_follows_the_player_to_another_device_and_goes_with_their_data(server, anna):
    def climb(player, game="ordkamp"):
        return player.get(f"/api/climbs/{game}").json()

    start = {"suggested": level_of("ordkamp", "easy"), "games": []}
    assert climb(anna) == start
    game = anna.create("ordkamp", HERE, computer("easy"))
    anna.act(play_until(lambda view: view["scores"][0], game, anna), RESIGN)
    lost = {"suggested": "rung-1", "games": [{"level": start["suggested"], "verdict": "lost"}]}
    with Player(server) as phone:
        anna.link(phone)
        assert climb(phone) == lost
        assert climb(phone, "backword")["games"] == []
        phone.delete("/api/me").raise_for_status()
    assert climb(anna) == start
