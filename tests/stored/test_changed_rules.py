"""An edit to `ordkamp.toml` reaches new games, and nothing that is stored."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import ordspil
from tests.support.api import HERE, Player, computer
from tests.support.autoplay import play_to_the_end, play_until
from tests.support.server import Server

EDITS = {
    " 2B": " 3B",
    "bingo_bonus = 40": "bingo_bonus = 75",
    "E = { count = 11, points = 1 }": "E = { count = 6, points = 4 }",
    "R = { count = 7, points = 1 }": "R = { count = 9, points = 2 }",
}


@pytest.fixture
def edited(tmp_path):
    """The environment in which a server runs a copy of the package with other standard rules."""
    package = shutil.copytree(Path(ordspil.__file__).parent, tmp_path / "edited" / "ordspil")
    file = package / "ordkamp" / "ordkamp.toml"
    text = file.read_text("utf-8")
    for old, new in EDITS.items():
        assert old in text
        text = text.replace(old, new)
    file.write_text(text, "utf-8")
    return {"PYTHONPATH": str(package.parent)}


def make_the_puzzle_todays(stored):
    today = datetime.now(ZoneInfo("Europe/Copenhagen")).date().isoformat()
    with closing(sqlite3.connect(stored.removeprefix("sqlite:///"))) as database, database:
        database.execute("UPDATE puzzles SET day = ?", [today])


def fetched(player, path):
    return player.get(path).raise_for_status()


def all_that_is_shown(player, games):
    puzzle = fetched(player, "/api/puzzle").json()
    shown = {"puzzle": [puzzle[name] for name in ("rules", "board", "rack", "target")]}
    for game in games:
        view, path = player.view(game), f"/api/games/{game['id']}"
        shown[path] = [view[name] for name in ("rules", "board", "unseen", "scores", "events")]
        if view["status"] == "over":
            shown[f"{path}/gcg"] = fetched(player, f"{path}/gcg").text
            shown[f"{path}/review"] = fetched(player, f"{path}/review").json()
    return shown


def uploaded(player, game):
    record = fetched(player, f"/api/games/{game['id']}/gcg").content
    return player.post("/api/records/review", content=record).raise_for_status().json()


def test_stored_games_and_puzzles_keep_their_rules(stored, people, edited, tmp_path):
    make_the_puzzle_todays(stored)
    cookies = {"ordspil": people[0]["cookie"]}
    # Mester would move on by itself between the two looks.
    games = [
        view
        for view in people[0]["views"]
        if view["game"] == "ordkamp" and all(seat["level"] != "master" for seat in view["players"])
    ]
    with Server(tmp_path, stored) as server, Player(server, cookies=cookies) as player:
        begun = player.create("ordkamp", HERE, computer("hard"))
        games.append(play_until(lambda view: len(view["events"]) >= 4, begun, player))
        before, old_rules = all_that_is_shown(player, games), begun["rules"]
    assert any(path.endswith("/review") for path in before)

    with Server(tmp_path, stored, env=edited) as server, Player(server, cookies=cookies) as player:
        new = player.create("ordkamp", HERE, computer("hard"))
        rules = new["rules"]
        assert (rules["bingo_bonus"], rules["counts"]["E"], rules["points"]["E"]) == (75, 6, 4)
        assert (old_rules["squares"][0][4], rules["squares"][0][4]) == ("2B", "3B")

        assert all_that_is_shown(player, games) == before

        for game, own_rules in ((begun, old_rules), (new, rules)):
            finished = play_to_the_end(game, player)
            report = uploaded(player, finished)
            assert (report["rules"], report["totals"]) == (own_rules, finished["scores"])
            turn = next(turn for turn in report["turns"] if turn["played"]["tiles"])
            attempt = {"cgp": turn["cgp"], "tiles": turn["played"]["tiles"]}
            rated = player.post("/api/attempts", json=attempt).json()
            assert rated in turn["verdict"]["options"]
