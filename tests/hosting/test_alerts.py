"""Alerts from two real servers on PostgreSQL, which are killed."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psycopg
import pytest

from tests.support.api import PASS, Player, game_between
from tests.support.forked import ForkedServer
from tests.support.push import HANG, PushService, allowing
from tests.support.waiting import eventually


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def servers(tmp_path, postgres, service):
    url = postgres.new_database()
    both = [ForkedServer(tmp_path, url, env=allowing(service)) for _ in range(2)]
    with ExitStack() as closing:
        for server in both:
            closing.enter_context(server)
        yield both
    assert not any("Traceback" in server.output for server in both)


@contextmanager
def nothing_claimed(url):
    """Moves go on, but the senders' query fails, since a column that it reads has another name."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("ALTER TABLE push_subscriptions RENAME auth TO hidden")
        yield
        connection.execute("ALTER TABLE push_subscriptions RENAME hidden TO auth")


def test_no_turn_is_lost_when_servers_are_killed_before_and_during_a_send(servers, service):
    with Player(servers[0]) as anna, Player(servers[1]) as bo, ThreadPoolExecutor() as pool:
        assert anna.get("/api/push").json() == bo.get("/api/push").json()
        early, late = ([game_between(anna, bo) for _ in range(3)] for _ in range(2))
        phone = service.subscribe(bo)

        with nothing_claimed(servers[0].database):
            list(pool.map(lambda game: anna.act(game, PASS), early))
            servers[0].kill()
            assert phone.posts == []
        assert {phone.next()["tag"] for _ in early} == {game["id"] for game in early}

        phone.answers = [HANG] * len(late)
        with Player(servers[1], cookies=anna.cookies) as anna_there:
            for game in late:
                anna_there.act(game, PASS)
        eventually(lambda: not phone.answers)
        servers[0].start()
        servers[1].kill()
        assert {phone.next()["tag"] for _ in late} == {game["id"] for game in late}


def test_a_service_that_hangs_holds_up_no_move_and_no_shutdown(servers, service):
    servers[1].stop()
    with Player(servers[0]) as anna, Player(servers[0]) as bo:
        game = game_between(anna, bo)
        hanging, annas = service.subscribe(bo), service.subscribe(anna)
        hanging.answers = [HANG]
        anna.act(game, PASS)
        eventually(lambda: hanging.posts)
        bo.act(bo.view(game), PASS)
        assert annas.next()["title"] == "Din tur mod Bo"
        anna.act(anna.view(game), PASS)
    servers[0].stop()
    # Had anything waited for the post's time limit, that would have been logged.
    assert (servers[0].process.poll(), "not delivered" in servers[0].output) == (0, False)
    servers[1].start()
    assert hanging.next()["title"] == "Din tur mod Anna"
