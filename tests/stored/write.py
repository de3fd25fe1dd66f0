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

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin
from tests.support.api import HERE, INVITE, PASS, Player, computer
from tests.support.autoplay import play_to_the_end, play_until, take_turn
from tests.support.rigging import age
from tests.support.server import ORDSPIL, Server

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


def write_the_rest(server, host):
    """A try at the puzzle, a suggestion and two word edits."""
    puzzle = host.get("/api/puzzle").json()
    position = Position(standard(), Board(tuple(puzzle["board"])), puzzle["rack"], "", (0, 0), 0)
    best = next(move for move in engine_for(builtin(), standard()).moves(position) if move.tiles)
    host.post(
        "/api/puzzle/tries", json={"day": puzzle["day"], "tiles": best.tiles}
    ).raise_for_status()
    host.post("/api/words/suggestions", json={"word": "hyggeæl"}).raise_for_status()
    for edit in (["add", "ØLÆBLE", "--common"], ["remove", "KANONER"]):
        subprocess.run([ORDSPIL, "words", *edit, "--database", server.database], check=True)


def main():
    stem = Path(__file__).with_name(version("ordspil"))
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server, Player(server) as host, Player(server) as guest:
            write_ordkamp(server, host, guest)
            write_backword(server, host, guest)
            write_the_rest(server, host)
            players = [
                {
                    "cookie": player.cookies["ordspil"],
                    "views": [
                        player.view(game, seat=seat)
                        for game in player.get("/api/games").json()["games"]
                        for seat in game["seats"]
                    ],
                }
                for player in (host, guest)
            ]
        with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
            dump = "\n".join(database.iterdump())
    Path(f"{stem}.sql.gz").write_bytes(gzip.compress(dump.encode(), mtime=0))
    Path(f"{stem}.json.gz").write_bytes(gzip.compress(json.dumps(players).encode(), mtime=0))


if __name__ == "__main__":
    main()
