"""Two servers on one database: word edits, the puzzle and a player's results."""

import time
from contextlib import ExitStack, closing

import pytest

from ordspil.storage.database import Database
from ordspil.wordedits.edits import Edit
from ordspil.wordedits.store import WordEdits
from ordspil.wordedits.suggestions import Suggestions
from tests.support.api import HERE, INVITE, PASS, Player, computer, refusal
from tests.support.forked import ForkedServer
from tests.support.ordkamp import across
from tests.support.puzzles import best_tries, clear_of_midnight
from tests.support.rigging import dealt
from tests.support.server import START_SECONDS

pytestmark = pytest.mark.slow

NEW, OLD = "CJYÅÆØB", "HUSET"
RESIGN = {"type": "resign"}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    url = None if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    with ForkedServer(folder, url) as one, ForkedServer(folder, url) as other:
        yield one, other


@pytest.fixture
def visitor(servers):
    """Makes a browser: `visitor(1, anna)` is Anna's, at the second server."""
    with ExitStack() as stack:
        yield lambda number=0, same_as=None: stack.enter_context(
            Player(servers[number], cookies=dict(same_as.cookies) if same_as else None)
        )


def play(word):
    return {"type": "play", "tiles": across(7, 7, word)}


def is_valid(player, word):
    return player.get("/api/words/check", params={"word": word}).json()["words"][0]["valid"]


def spelling(tiles):
    return "".join(letter for _, _, letter in sorted(tiles))


def test_an_edit_reaches_everyone_without_a_restart_and_old_games_still_open(servers, visitor):
    anna = visitor()

    def ordkamp(*racks, level="hard"):
        return dealt(servers[0], anna, anna.create("ordkamp", HERE, computer(level)), *racks)

    old = anna.act(ordkamp(OLD + "AB", "AEINRST"), play(OLD))
    refused = ordkamp(NEW, "AEINRST")
    assert refusal(anna.submit(refused, play(NEW)))[1] == "not_a_word"
    anna.post("/api/words/suggestions", json={"word": NEW.lower()}).raise_for_status()

    with closing(Database.open(servers[0].database)) as database:
        assert [each.word for each in Suggestions(database).all()] == [NEW]
        WordEdits(database).store([Edit(NEW, True, common=True), Edit(OLD, False)])
    browsers = [anna, visitor(1, anna)]
    # As long as for a start, and asking seldom: the word graph is built again meanwhile.
    deadline = time.monotonic() + START_SECONDS
    while not all(is_valid(each, NEW) and not is_valid(each, OLD) for each in browsers):
        assert time.monotonic() < deadline
        time.sleep(0.2)

    for browser in browsers:
        found = browser.get("/api/words/letters", params={"query": NEW[::-1]}).json()
        assert found["words"][0] == {"word": NEW, "common": True}
        assert browser.get("/api/words/pattern", params={"query": OLD}).json()["words"] == []

        game = ordkamp(NEW, "AEINRST")
        assert spelling(browser.get(f"/api/games/{game['id']}/hint").json()["tiles"]) == NEW
        assert NEW in browser.act(game, play(NEW))["board"][7]
        answered = browser.act(ordkamp("AEINRST", NEW), PASS)
        assert spelling(answered["events"][-1]["tiles"]) == NEW
        assert refusal(browser.submit(ordkamp(OLD + "AB", "AEINRST"), play(OLD)))[1] == "not_a_word"

        cards = anna.create("backword", HERE, HERE)
        path = f"/api/games/{dealt(servers[0], anna, cards, NEW + 'Æ', OLD + 'ABD')['id']}"
        assert browser.post(f"{path}/preview?seat=0", json={"word": NEW}).json()["legal"]
        assert browser.get(f"{path}/hint?seat=0").json()["word"] == NEW
        assert not browser.post(f"{path}/preview?seat=1", json={"word": OLD}).json()["legal"]

        reopened = browser.view(old)
        assert (reopened["events"], reopened["board"]) == (old["events"], old["board"])
    assert browsers[1].act(old, RESIGN)["players"][0]["score"] == old["players"][0]["score"] > 0
    assert OLD in browsers[1].get(f"/api/games/{old['id']}/gcg").text
    assert OLD in browsers[1].get(f"/api/games/{old['id']}/review").text


def test_the_puzzle_is_one_for_all_and_keeps_its_answer_until_the_end(visitor):
    anna = visitor()
    clear_of_midnight(anna)
    view, elsewhere = (each.get("/api/puzzle").json() for each in (anna, visitor(1)))
    assert (view["board"], view["rack"]) == (elsewhere["board"], elsewhere["rack"])

    def attempt(browser, tiles, day=view["day"]):
        return browser.post("/api/puzzle/tries", json={"day": day, "tiles": tiles})

    answer, second, *_ = best_tries(view)
    tried = attempt(anna, second)
    assert (tried.json()["answer"], tried.json()["tries"][0]["rank"]) == (None, 2)
    assert tried.text.count('"tiles"') == 1
    assert refusal(attempt(anna, answer, "2020-01-01")) == (409, "puzzle_expired")
    assert refusal(attempt(anna, [[0, 99, "A"]]))[0] == 422

    solved = attempt(visitor(1, anna), answer).json()
    assert (solved["solved"], len(solved["tries"]), solved["streak"]) == (True, 2, 1)
    assert spelling(solved["answer"]["tiles"]) == spelling(answer)

    phone, same_secret = visitor(1), visitor(1, anna)
    phone.post("/api/transfers/redeem", json={"code": anna.post("/api/transfers").json()["code"]})
    anna.delete("/api/me")
    assert [len(each.get("/api/puzzle").json()["tries"]) for each in (phone, same_secret)] == [2, 0]


@pytest.fixture
def won_by_anna(servers, visitor):
    anna, bo = visitor(), visitor(1)
    view = bo.join(anna.create("ordkamp", {**HERE, "name": "Annabella"}, INVITE), "Bo")
    view = anna.act(dealt(servers[0], anna, view, "KATTENS", "AEINRST"), play("KAT"))
    return anna, bo, bo.act(bo.view(view), RESIGN)


def test_deleting_a_shared_game_loses_only_that_players_seat_and_name(won_by_anna):
    anna, bo, view = won_by_anna
    results, bos = (each.get("/api/statistics").json()["ordkamp"] for each in (anna, bo))
    assert (results["won"], results["best_word"]["word"]) == (1, "KAT")
    assert (bos["played"], bos["won"]) == (1, 0)

    path = f"/api/games/{view['id']}"
    anna.delete(path).raise_for_status()
    assert anna.get(path).status_code == 404
    assert anna.get("/api/statistics").json()["ordkamp"]["played"] == 0
    kept = bo.view(view)
    assert [kept[part] for part in ("board", "events", "winners")] == [
        view[part] for part in ("board", "events", "winners")
    ]
    assert bo.get("/api/statistics").json()["ordkamp"] == bos
    assert "Annabella" not in bo.get(path).text + bo.get("/api/games").text


def test_a_transfer_changes_neither_the_dates_of_games_nor_the_statistics(won_by_anna, visitor):
    anna, phone = won_by_anna[0], visitor(1)
    before = [anna.get(path).json() for path in ("/api/games", "/api/statistics")]
    phone.post("/api/transfers/redeem", json={"code": anna.post("/api/transfers").json()["code"]})
    assert [phone.get(path).json() for path in ("/api/games", "/api/statistics")] == before
