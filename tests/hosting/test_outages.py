"""A disk that is full, and a database that is down, locked, frozen or deleted."""

import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from ordspil.tables.lobby import join
from tests.support.api import HERE, INVITE, PASS, Player, pushed, refusal
from tests.support.forked import ForkedServer
from tests.support.nodes import BO, Node
from tests.support.outages import down, frozen, full_disk, locked, read_only
from tests.support.postgres import PASSWORD, Postgres, free_port
from tests.support.server import ORDSPIL
from tests.support.waiting import eventually

UNAVAILABLE = (503, "storage_unavailable")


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


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_disk_with_room_for_a_probe_but_not_for_a_move_is_not_healthy(tmp_path):
    with ForkedServer(tmp_path) as server, Player(server) as anna:
        body = {"game": "ordkamp", "seats": [HERE, HERE]}
        with full_disk(server, (tmp_path / "ordspil.sqlite3-wal").stat().st_size + 40_000):
            eventually(lambda: anna.post("/api/games", json=body).status_code == 503)
            time.sleep(1.1)  # Any failure counts for a second.
            assert refusal(anna.get("/healthz")) == UNAVAILABLE
        eventually(lambda: anna.get("/healthz").is_success)


@pytest.mark.slow
def test_a_server_whose_folder_is_deleted_acknowledges_no_move(tmp_path):
    url = f"sqlite:///{tmp_path / 'data' / 'ordspil.sqlite3'}"
    with ForkedServer(tmp_path, url) as server, Player(server) as anna:
        game = anna.create("ordkamp", HERE, HERE)
        shutil.rmtree(tmp_path / "data")
        assert refusal(anna.get("/healthz")) == UNAVAILABLE
        assert refusal(anna.submit(game, PASS, seat=0)) == UNAVAILABLE
    assert "has been deleted or replaced" in server.output


def wait_through(outage, anna):
    """More requests hang than there are threads. What needs no database passes them all."""
    game = anna.create("ordkamp", HERE, HERE)
    body = {"game": "ordkamp", "seats": [HERE, HERE]}
    with ThreadPoolExecutor(60) as pool, outage:
        stuck = [pool.submit(anna.submit, game, PASS, seat=0, key="once") for _ in range(5)]
        stuck += [pool.submit(anna.post, "/api/games", json=body) for _ in range(45)]
        for path in ("/", "/ordbog", "/api/words/check?word=hus"):
            assert anna.get(path).status_code == 200
        assert not stuck[0].done()
        for reply in (each.result() for each in stuck):
            assert (reply.status_code, reply.headers["Retry-After"]) == (503, "1")
        assert refusal(anna.get("/healthz")) == UNAVAILABLE
    eventually(lambda: anna.submit(game, PASS, seat=0, key="once").is_success)
    assert len(anna.view(game)["events"]) == 1


@pytest.mark.slow
def test_a_locked_sqlite_file_holds_up_only_what_writes(tmp_path):
    file = tmp_path / "ordspil.sqlite3"
    with ForkedServer(tmp_path) as server, Player(server) as anna:
        wait_through(locked(file), anna)
        game = anna.create("ordkamp", HERE, HERE)
        with locked(file):
            assert anna.view(game)["version"] == game["version"]
            assert anna.submit(game, {"type": "play", "tiles": []}, seat=0).status_code == 422
            server.stop()
    assert (server.process.exitcode, "Traceback" in server.output) == (0, False)


@pytest.mark.slow
def test_a_frozen_postgresql_gets_a_503_and_holds_up_no_shutdown(tmp_path):
    with (
        Postgres() as postgres,
        ForkedServer(tmp_path, postgres.new_database()) as server,
        Player(server) as anna,
    ):
        wait_through(frozen(postgres), anna)
        with anna.live(anna.create("ordkamp", HERE, INVITE)) as page:
            pushed(page)
            with frozen(postgres):
                server.stop()
    assert (server.process.exitcode, "Traceback" in server.output) == (0, False)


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
