"""Writes this release's database, for later releases to open: python -m tests.stored.write

A file that has been released is never written again.
"""

import gzip
import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.api import HERE, INVITE, PASS, Player, challenge, computer, game_between
from tests.support.autoplay import play_to_the_end, play_until, take_turn
from tests.support.practice import collected, miss_a_move
from tests.support.push import PushService, allowing
from tests.support.puzzles import best_tries
from tests.support.rigging import age
from tests.support.server import ORDSPIL, Server
from tests.support.waiting import eventually

DAYS = 24 * 60 * 60
NAMED = {"kind": "here", "name": "Åse"}


def write_ordkamp(server, host, guest):
    def against_the_guest():
        game = host.create("ordkamp", NAMED, INVITE, hints=True)
        guest.join(game, "Søren")
        return play_until(lambda view: view["step"] > 4, game, host, guest)

    host.create("ordkamp", NAMED, INVITE)
    host.create("ordkamp", HERE, computer("master"))
    alone = host.create("ordkamp", HERE, computer("medium"))
    take_turn(host.act(alone, {"type": "exchange", "letters": alone["rack"][:3]}), host)
    play_to_the_end(host.create("ordkamp", HERE, computer("hard")), host)
    one_screen = host.create("ordkamp", NAMED, HERE)
    for turn in range(6):
        host.act(host.view(one_screen, seat=turn % 2), PASS)

    against_the_guest()
    resigned = host.act(against_the_guest(), {"type": "resign"})
    host.post(f"/api/games/{resigned['id']}/rematch").raise_for_status()
    guest.delete(f"/api/games/{against_the_guest()['id']}").raise_for_status()
    abandoned = against_the_guest()
    take_turn(abandoned, host)
    age(server, abandoned["id"], 15 * DAYS)
    host.post(f"/api/games/{abandoned['id']}/seats/1/drop").raise_for_status()


def write_backword(server, host, guest):
    def with_the_guest(**options):
        game = host.create("backword", NAMED, INVITE, computer("easy"), **options)
        guest.join(game, "Søren")
        return host.view(game)

    def in_phase(phase, game):
        return play_until(lambda view: view["phase"] == phase, game, host, guest)

    guest.join(host.create("backword", NAMED, INVITE, INVITE, hand_size=10), "Søren")
    take_turn(with_the_guest(hand_size=12), host)
    guessing = in_phase("guessing", with_the_guest(direction="forward", seconds=3600.0))
    guest.act(guest.view(guessing), {"type": "wait"})
    misspelt = with_the_guest(spelling_help=False)
    in_phase(
        "voting", host.act(misspelt, {"type": "lay", "word": "".join(sorted(misspelt["hand"]))})
    )
    play_to_the_end(with_the_guest(any_word=True), host, guest)
    play_to_the_end(host.create("backword", HERE, computer("hard"), computer("medium")), host)

    with_a_stand_in = with_the_guest()
    take_turn(with_a_stand_in, host)
    age(server, with_a_stand_in["id"], 120)
    host.post(f"/api/games/{with_a_stand_in['id']}/seats/1/drop").raise_for_status()
    guest.delete(f"/api/games/{in_phase('guessing', with_the_guest())['id']}").raise_for_status()


def write_study(server, host):
    """Games on a random board, reviews, a practice card and puzzles. Gives the paths to them."""
    take_turn(host.create("ordkamp", HERE, computer(), board="random"), host)
    game = play_to_the_end(host.create("ordkamp", HERE, computer("rung-9"), board="random"), host)
    miss_a_move(server, host)
    assert collected(host)["card"]
    today, extra = host.get("/api/puzzle").json(), host.get("/api/puzzles/1").json()
    tried = {"day": today["day"], "tiles": best_tries(today)[0]}
    host.post("/api/puzzle/tries", json=tried).raise_for_status()
    host.post("/api/puzzles/1/tries", json={"tiles": best_tries(extra)[1]}).raise_for_status()
    path = f"/api/games/{game['id']}"
    return [f"{path}/gcg", f"{path}/review", f"{path}/review?common=true", "/api/puzzles/1"]


def write_friends(host, phone, guest, service):
    """A second device, a challenge, messages and an unsent alert. Gives the paths to them."""
    host.patch("/api/me", json={"name": "Åse", "settings": {"sound": "on"}}).raise_for_status()
    host.link(phone).raise_for_status()
    host.create("ordkamp", NAMED, challenge(host.opponents()["Søren"]))
    game = game_between(host, guest, ("Åse", "Søren"))
    phone.say(game, "Held og lykke 🍀").raise_for_status()
    guest.say(game, "<b>Tak</b>, i lige måde").raise_for_status()
    host.act(host.view(game), PASS)
    endpoint = service.new_endpoint()
    endpoint.answers = [(503, {"Retry-After": "600"})] * 100
    endpoint.subscribe(phone)
    guest.act(guest.view(game), PASS)
    eventually(lambda: endpoint.posts)
    return ["/api/me", "/api/push", "/api/opponents", f"/api/games/{game['id']}/messages"]


def write_words(server, host):
    host.post("/api/words/suggestions", json={"word": "hyggeæl"}).raise_for_status()
    for edit in (["add", "ØLÆBLE", "--common"], ["remove", "KANONER"]):
        subprocess.run([ORDSPIL, "words", *edit, "--database", server.database], check=True)


def seen_by(player):
    games = player.get("/api/games").json()["games"]
    views = [player.view(game, seat=seat) for game in games for seat in game["seats"]]
    return {"cookie": player.cookies["ordspil"], "views": views}


def write_everything(server, service):
    with Player(server) as host, Player(server) as phone, Player(server) as guest:
        write_ordkamp(server, host, guest)
        write_backword(server, host, guest)
        paths = write_study(server, host) + write_friends(host, phone, guest, service)
        linked = {
            "cookie": phone.cookies["ordspil"],
            "recovery": host.post("/api/me/recovery").raise_for_status().json()["code"],
            "replies": {path: phone.get(path).raise_for_status().text for path in paths},
        }
        write_words(server, host)
        return [seen_by(host) | {"linked": linked}, seen_by(guest)]


def main():
    stem = Path(__file__).with_name(version("ordspil"))
    with tempfile.TemporaryDirectory() as folder, PushService() as service:
        with Server(folder, env=allowing(service)) as server:
            players = write_everything(server, service)
        with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
            dump = "\n".join(database.iterdump())
    Path(f"{stem}.sql.gz").write_bytes(gzip.compress(dump.encode(), mtime=0))
    Path(f"{stem}.json.gz").write_bytes(gzip.compress(json.dumps(players).encode(), mtime=0))


if __name__ == "__main__":
    main()
