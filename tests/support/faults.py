"""Many games at once through two servers, which are killed while requests are under way."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import count
from random import Random

import httpx
from sqlalchemy import text

from ordspil.storage.database import Database
from ordspil.web.http.cookie import COOKIE
from tests.support.api import HERE, INVITE, computer
from tests.support.fault_games import FaultGame
from tests.support.forked import ForkedServer
from tests.support.push import PushService, allowing
from tests.support.waiting import eventually

# The game, its seats with the people first, and its options.
TABLES = (
    *[("ordkamp", [HERE, INVITE], {})] * 4,
    *[("ordkamp", [HERE, computer("hard")], {})] * 2,
    *[("ordkamp", [HERE, computer("easy")], {})] * 2,
    ("backword", [HERE, computer("hard")], {"seconds": 1}),
    ("backword", [HERE, INVITE, computer("hard")], {}),
)
# A commit leaves no mark of its own, but its rows do.
_GROUPS_IN_POSTGRES = text("SELECT xmin::text FROM log GROUP BY 1 HAVING count(*) > 1")
_GROUPS_IN_SQLITE = text("SELECT at FROM signals WHERE server != '-' AND game_id LIKE '% %'")


class FaultRun:
    """Changes are sent in bursts, so that they share commits, and each kill falls within one."""

    def __init__(self, folder, database, postgres=None, *, seed, tables=TABLES):
        self.tally = Counter()
        self.push = PushService()
        self.servers = [ForkedServer(folder, database, env=allowing(self.push)) for _ in range(2)]
        self._url = database
        self._postgres = postgres
        self._chance = Random(seed)
        self._tables = [(*table, Random(f"{seed} {n}")) for n, table in enumerate(tables)]
        self._games = []
        self._groups = set()
        self._held_back = []
        self._is_calm = False
        self._lock = threading.Lock()
        self._http = httpx.Client(trust_env=False, verify=False, timeout=60)
        self._http.cookies.jar.set_cookie = lambda cookie: None

    def run(self, kills, goes_on=lambda tally: True):
        """Play through the faults, finish every game, and check what was stored.

        `goes_on` is asked after each kill, and may end the faults early.
        """
        with ExitStack() as closing_all:
            for part in (self._http, self.push, *self.servers):
                closing_all.enter_context(part)
            database = closing_all.enter_context(closing(Database(self._url)))
            with ThreadPoolExecutor(len(self._tables)) as pool:
                self._players = [pool.submit(self._play_games, *table) for table in self._tables]
                try:
                    for kill in range(kills):
                        self._kill_a_server()
                        if not self._postgres:  # Signals are soon deleted.
                            self._note_groups(database)
                        elif kill % 4 == 0:
                            self._crash_postgres()
                        if not goes_on(self.tally):
                            break
                finally:
                    self._is_calm = True
                    self._let_go()
                for player in self._players:
                    player.result()
            for game in self._games:
                game.check(database)
            self._note_groups(database)
        for server in self.servers:
            assert "Traceback" not in server.output, server.output
        return self.tally

    def await_burst(self):
        """For a table that is about to change something."""
        with self._lock:
            if self._is_calm:
                return
            self._held_back.append(go := threading.Event())
        go.wait()

    def ask(self, chance, cookie, route, body=None):
        """Send a request to either server until it is answered, as a page behind a balancer."""
        turn = count(chance.randrange(2))

        def attempt():
            url = f"{self.servers[next(turn) % 2].url}/api/{route}"
            method, headers = "GET" if body is None else "POST", {"Cookie": f"{COOKIE}={cookie}"}
            try:
                reply = self._http.request(method, url, json=body, headers=headers)
            except httpx.ConnectError:
                return None
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                return self.count("requests cut off")
            return self.count("replies of 503") if reply.status_code == 503 else reply

        try:
            return attempt() or eventually(attempt, pause=0.2)
        except AssertionError as error:
            error.add_note(f"No answer to {route}. {dict(self.tally)}")
            error.add_note("\n".join(server.output[-2000:] for server in self.servers))
            raise

    def count(self, name, times=1):
        with self._lock:
            self.tally[name] += times

    def _kill_a_server(self):
        server = self._chance.choice(self.servers)
        self._send_burst()
        server.kill()
        self.count("kills")
        server.start()

    def _crash_postgres(self):
        self._send_burst()
        self._postgres.crash()
        self.count("database crashes")
        self._postgres.start()

    def _send_burst(self):
        """Returns as the burst begins, or soon after one of its changes has been acknowledged."""

        def is_ready():
            for player in self._players:
                if player.done():
                    player.result()
            return len(self._held_back) >= len(self._tables) // 2

        def acknowledged():
            return sum(self.tally[name] for name in ("actions", "messages", "links"))

        eventually(is_ready)
        before, size = acknowledged(), self._let_go()
        wanted, deadline = before + self._chance.randrange(size), time.monotonic() + 1
        while acknowledged() < wanted and time.monotonic() < deadline:
            time.sleep(0.001)
        time.sleep(self._chance.uniform(0, 0.01))

    def _let_go(self):
        with self._lock:
            waiting, self._held_back = self._held_back, []
        for go in waiting:
            go.set()
        return len(waiting)

    def _play_games(self, *table):
        while not self._is_calm:
            self._games.append(game := FaultGame(self, *table))
            game.play()

    def _note_groups(self, database):
        with database.read() as connection:
            query = _GROUPS_IN_POSTGRES if self._postgres else _GROUPS_IN_SQLITE
            self._groups.update(connection.scalars(query))
        self.tally["commits of several games"] = len(self._groups)
