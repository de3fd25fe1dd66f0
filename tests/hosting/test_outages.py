"""A full disk, and a database that is down."""

import subprocess
from contextlib import closing, contextmanager

import psutil
import pytest

from ordspil.tables.lobby import join
from tests.support.api import HERE, INVITE, PASS, Player, pushed, refusal
from tests.support.forked import ForkedServer
from tests.support.nodes import BO, Node
from tests.support.postgres import PASSWORD, Postgres, free_port
from tests.support.server import ORDSPIL
from tests.support.waiting import eventually

UNAVAILABLE = (503, "storage_unavailable")


@contextmanager
def full_disk(server):
    """No file of the process can take another byte."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def read_only(postgres):
    """What a hosted PostgreSQL does when its disk is full."""

    def become(setting):
        postgres.run(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
        postgres.stop()
        postgres.start()

    become("on")
    yield
    become("off")


@contextmanager
def down(postgres):
    postgres.crash()
    yield
    postgres.start()


def play_through(outage, anna, *, reads_work):
    """A move is refused during the outage, and the very same request succeeds after it."""
    game = anna.create("ordkamp", HERE, HERE)
    with outage:
        assert refusal(anna.submit(game, PASS, seat=0, key="once")) == UNAVAILABLE
        assert refusal(anna.get("/healthz")) == UNAVAILABLE
        assert anna.get("/").status_code == 200
        if reads_work:
            eventually(lambda: anna.get(f"/api/games/{game['id']}").is_success)
        else:
            assert refusal(anna.get(f"/api/games/{game['id']}")) == UNAVAILABLE
    eventually(lambda: anna.get("/healthz").is_success)
    eventually(lambda: anna.submit(game, PASS, seat=0, key="once").is_success)
    assert len(anna.view(game)["events"]) == 1


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_full_disk_gets_a_503_and_play_resumes_when_there_is_room(tmp_path):
    with ForkedServer(tmp_path) as server, Player(server) as anna:
        play_through(full_disk(server), anna, reads_work=True)
        with full_disk(server):  # Health does not wait for a player to find out.
            eventually(lambda: anna.get("/healthz").status_code == 503)


def test_postgresql_down_or_full_gets_a_503_and_play_resumes_with_no_secret_logged(tmp_path):
    with (
        Postgres() as postgres,
        ForkedServer(tmp_path, postgres.new_database()) as server,
        Player(server) as anna,
    ):
        lobby = anna.create("ordkamp", {**HERE, "name": "Annabella"}, INVITE)
        transfer = anna.post("/api/transfers").json()["code"]
        for path in (f"/deltag/{lobby['invite']}", f"/overfoer/{transfer}"):
            anna.get(path).raise_for_status()
        play_through(read_only(postgres), anna, reads_work=True)
        play_through(down(postgres), anna, reads_work=False)
        assert_changes_from_elsewhere_are_pushed(server, anna, lobby)
        secrets = [anna.cookies["ordspil"], lobby["id"], lobby["invite"], transfer, "Annabella"]
    assert "The database is unavailable" in server.output
    assert "Traceback" not in server.output
    assert [each for each in (*secrets, PASSWORD[:8]) if each in server.output] == []


def assert_changes_from_elsewhere_are_pushed(server, anna, lobby):
    with anna.live(lobby) as page, closing(Node(server.database)) as other:
        pushed(page)
        other.tables.change(lobby["id"], lambda table, context: join(table, BO, "Bo", context))
        assert pushed(page, lambda view: view["status"] == "playing")["players"][1]["name"] == "Bo"


def test_a_database_that_is_down_at_the_start_gets_one_line_without_its_password():
    url = f"postgresql://ordspil:hemmelig@127.0.0.1:{free_port()}/games"
    command = [ORDSPIL, "serve", "--port", "0", "--database", url]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert "cannot use the database postgresql://ordspil:***@127.0.0.1" in line
    assert "hemmelig" not in line + done.stdout
