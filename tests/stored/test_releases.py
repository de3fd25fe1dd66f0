"""Each release's database opens whole. `write.py` adds the next one."""

import sqlite3
import time
from contextlib import closing
from datetime import date
from hashlib import sha256

from ordspil import ids
from ordspil.puzzle.store import PuzzleStore
from ordspil.storage.database import Database
from ordspil.tables.summary import Outcome
from ordspil.wordedits.suggestions import Suggestions
from tests.stored.replies import cut_to
from tests.support.api import Player, refusal
from tests.support.autoplay import play_to_the_end
from tests.support.forked import ForkedServer
from tests.support.nodes import Node


def test_it_holds_both_games_in_every_phase(people):
    views = people[0]["views"]
    assert {(view["game"], view["status"]) for view in views} == {
        (game, status)
        for game in ("ordkamp", "backword")
        for status in ("waiting", "playing", "over")
    }
    phases = {view.get("phase") for view in views if view["status"] == "playing"}
    assert phases >= {"laying", "guessing", "voting"}
    endings = {event["cause"] for view in views for event in view["events"] if "cause" in event}
    assert endings >= {"out", "wordless", "resigned", "abandoned"}


def test_every_game_looks_as_it_did_and_can_be_finished(stored_or_copied, people, tmp_path):
    with ForkedServer(tmp_path, stored_or_copied) as server:
        players = [Player(server, cookies={"ordspil": person["cookie"]}) for person in people]
        for player, person in zip(players, people, strict=True):
            listed = {game["id"] for game in player.get("/api/games").json()["games"]}
            assert listed == {view["id"] for view in person["views"]}
            over = {game["id"] for game in player.get("/api/games?over=true").json()["games"]}
            assert over == {view["id"] for view in person["views"] if view["status"] == "over"}
            for then in person["views"]:
                assert cut_to(then, player.view(then, seat=then["seat"])) == then

        for game in people[0]["views"]:
            if game["status"] == "waiting":
                is_challenge = any(seat.get("challenged") for seat in game["players"])
                guest = players[1] if is_challenge else Player(server)
                assert guest.join(game, "Ny gæst")["id"] == game["id"]
            # Mester thinks for a second over each move.
            elif all(player["level"] != "master" for player in game["players"]):
                assert play_to_the_end(game, *players)["winners"]
        checked = players[0].get("/api/words/check?word=ølæble&word=kanoner").json()["words"]
        assert [word["valid"] for word in checked] == [True, False]


def test_a_game_under_way_is_listed_with_its_last_move(stored_or_copied):
    with closing(Node(stored_or_copied)) as node:
        playing = [each for each in node.lists.every_game() if each.status == "playing"]
        outcomes = [Outcome.of(node.store.get(each.id)) for each in playing]
    assert [each.outcome for each in playing] == outcomes
    assert any(outcome.last_move and outcome.last_move.word for outcome in outcomes)


def test_the_puzzle_and_the_suggestions_are_kept(stored):
    with closing(sqlite3.connect(stored.removeprefix("sqlite:///"))) as released:
        browser, day = released.execute("SELECT browser, day FROM puzzle_tries").fetchone()
    with closing(Database.open(stored)) as database:
        puzzles = PuzzleStore(database)
        _, (tried,) = puzzles.daily_tries.at(ids.Player.alone(browser), date.fromisoformat(day))
        assert tried.score in puzzles.puzzle(date.fromisoformat(day)).scores
        assert [each.word for each in Suggestions(database).all()] == ["HYGGEÆL"]


def test_a_transfer_that_was_offered_before_the_upgrade_works_and_so_does_a_link(
    stored, people, tmp_path
):
    cookie, code = people[0]["cookie"], "c0de" * 8
    offer = (sha256(code.encode()).hexdigest(), sha256(cookie.encode()).hexdigest()[:32])
    with closing(sqlite3.connect(stored.removeprefix("sqlite:///"))) as released, released:
        released.execute(
            "INSERT INTO transfers (code_digest, browser, expires_at) VALUES (?, ?, ?)",
            (*offer, time.time() + 600),
        )
    games = {view["id"] for view in people[0]["views"]}
    with ForkedServer(tmp_path, stored) as server:
        host, guest = (Player(server, cookies={"ordspil": each["cookie"]}) for each in people)
        taker, phone = Player(server), Player(server)
        taker.post("/api/transfers/redeem", json={"code": code}).raise_for_status()
        assert host.link(phone).json()["name"] == "Åse"
        assert taker.game_ids() == phone.game_ids() == games
        assert phone.opponents()["Søren"]["wins"] > 0
        assert refusal(host.link(guest)) == (409, "playing_each_other")
