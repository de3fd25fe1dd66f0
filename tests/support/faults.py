"""Many games at once through two servers, which are killed while requests are under way."""

import json
import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import count, groupby
from random import Random

import httpx
from sqlalchemy import select

from ordspil.storage.database import Database
from ordspil.storage.schema import log
from ordspil.web.http.cookie import COOKIE
from tests.support.api import HERE, INVITE, computer
from tests.support.bots import next_action
from tests.support.forked import ForkedServer
from tests.support.waiting import eventually

# The game, its seats with the people first, and its options.
TABLES = (
    ("ordkamp", [HERE, INVITE], {}),
    ("ordkamp", [HERE, INVITE], {}),
    ("ordkamp", [HERE, computer("hard")], {}),
    ("ordkamp", [HERE, computer("easy")], {}),
    ("backword", [HERE, computer("hard")], {"seconds": 1}),
    ("backword", [HERE, INVITE, computer("hard")], {}),
)
_ACTIONS = ("play", "exchange", "pass", "lay", "guess", "wait", "vote")
# A time limit can run out between a look and the action.
_TOO_LATE = ("stale_step", "game_over")


@dataclass
class Game:
    id: str
    people: int
    acknowledged: list = field(default_factory=list)
    """The seat and action of each request that got a 200, in order."""
    last_view: dict | None = None


class FaultRun:
    """The seed settles who is killed, and after how many actions."""

    def __init__(self, folder, database, postgres=None, *, seed, tables=TABLES):
        self.tally = Counter()
        self.games = []
        self.servers = [ForkedServer(folder, database), ForkedServer(folder, database)]
        self._database = database
        self._postgres = postgres
        self._chance = Random(seed)
        self._tables = [(*table, Random(f"{seed} {n}")) for n, table in enumerate(tables)]
        # Play is rationed, so that a slow restart does not make for a long test.
        self._ration = threading.Semaphore(0)
        self._sent = threading.Semaphore(0)
        self._is_calm = False
        self._tally_lock = threading.Lock()
        self._http = httpx.Client(trust_env=False, verify=False, timeout=60)
        self._http.cookies.jar.set_cookie = lambda cookie: None

    def run(self, kills):
        """Play through the faults, finish every game, and check what was stored."""
        with ExitStack() as closing_all:
            closing_all.enter_context(self._http)
            for server in self.servers:
                closing_all.enter_context(server)
            pool = closing_all.enter_context(ThreadPoolExecutor(len(self._tables)))
            players = [pool.submit(self._play_games, *table) for table in self._tables]
            try:
                for kill in range(kills):
                    self._kill_a_server()
                    if self._postgres and kill % 4 == 0:
                        self._crash_postgres()
            finally:
                self._is_calm = True
                self._ration.release(len(players))
            for player in players:
                player.result()
        with closing(Database(self._database)) as database:
            for game in self.games:
                _check(database, game)
        for server in self.servers:
            assert "Traceback" not in server.output, server.output
        return self.tally

    def _kill_a_server(self):
        server = self._chance.choice(self.servers)
        self._await_requests_in_flight()
        server.kill()
        self._count("kills")
        server.start()

    def _crash_postgres(self):
        self._await_requests_in_flight()
        self._postgres.crash()
        self._count("database crashes")
        self._postgres.start()

    def _await_requests_in_flight(self):
        while self._sent.acquire(blocking=False):
            pass
        actions = self._chance.randint(4, 16)
        self._ration.release(actions + len(self._tables))
        for _ in range(actions):
            assert self._sent.acquire(timeout=60), "Play has stopped."
        time.sleep(self._chance.uniform(0, 0.01))

    def _play_games(self, kind, seats, options, chance):
        while not self._is_calm:
            cookies = [secrets.token_hex(32) for seat in seats if seat["kind"] != "computer"]
            body = {"game": kind, "seats": seats, "options": options}
            view = self._ask(chance, cookies[0], "games", body).raise_for_status().json()
            for guest in cookies[1:]:
                joining = {"invite": view["invite"], "name": "Bo"}
                self._ask(chance, guest, "join", joining).raise_for_status()
            game = Game(view["id"], len(cookies))
            self.games.append(game)
            while self._take_turn(game, cookies, chance):
                pass
            self._count("games finished")

    def _take_turn(self, game, cookies, chance):
        """Whether the game goes on."""

        def view_of(seat):
            view = self._ask(chance, cookies[seat], f"games/{game.id}").raise_for_status().json()
            assert not game.last_view or view["version"] >= game.last_view["version"]
            game.last_view = view
            return view

        def asked_of_people():
            view = view_of(0)
            people = [seat for seat in view["waiting_for"] if seat < game.people]
            return (view, people) if people or view["status"] == "over" else None

        if not self._is_calm:
            self._ration.acquire()
        view, people = eventually(asked_of_people, pause=0.3)
        if not people:
            return False
        if (seat := chance.choice(people)) != 0:
            view = view_of(seat)
        if seat in view["waiting_for"]:
            self._act(game, cookies[seat], view, chance)
        return True

    def _act(self, game, cookie, view, chance):
        action = next_action(view, chance)
        body = {"key": secrets.token_hex(8), "step": view["step"], "action": action}
        self._sent.release()
        reply = self._ask(chance, cookie, f"games/{game.id}/actions", body)
        if reply.status_code == 409 and reply.json()["reason"] in _TOO_LATE:
            return
        game.last_view = reply.raise_for_status().json()
        game.acknowledged.append((view["seat"], action))
        self._count("actions acknowledged")
        if chance.random() < 0.1:  # As if the reply had been lost on its way.
            self._ask(chance, cookie, f"games/{game.id}/actions", body).raise_for_status()

    def _ask(self, chance, cookie, route, body=None):
        """Send a request to either server until it is answered, as a page behind a balancer."""
        turn = count(chance.randrange(2))

        def attempt():
            url = f"{self.servers[next(turn) % 2].url}/api/{route}"
            headers = {"Cookie": f"{COOKIE}={cookie}"}
            try:
                reply = self._http.request(
                    "POST" if body else "GET", url, json=body, headers=headers
                )
            except httpx.ConnectError:
                return None
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                return self._count("requests cut off")
            return self._count("replies of 503") if reply.status_code == 503 else reply

        return attempt() or eventually(attempt, pause=0.2)

    def _count(self, name):
        with self._tally_lock:
            self.tally[name] += 1


def _check(database, game):
    """The people's actions in the log are those acknowledged: all, once each, and in order."""
    with database.read() as connection:
        query = select(log).where(log.c.game_id == game.id).order_by(log.c.version)
        entries = connection.execute(query).all()
    assert [entry.version for entry in entries] == [*range(1, game.last_view["version"] + 1)]
    events = [event for entry in entries for event in json.loads(entry.events)]
    actions = [event for event in events if event["type"] in _ACTIONS]
    stored = [_gist(each["seat"], each) for each in actions if each["seat"] < game.people]
    assert stored == [_gist(seat, action) for seat, action in game.acknowledged], game.id
    assert events[-1]["type"] == "end"
    if game.last_view["game"] == "ordkamp":  # No computer has moved twice.
        assert len(list(groupby(each["seat"] for each in actions))) == len(actions)


def _gist(seat, action):
    return seat, action["type"], action.get("word"), sorted(action.get("tiles", []))
