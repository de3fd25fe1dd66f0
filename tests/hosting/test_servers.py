"""Several real processes on one database."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.api import HERE, INVITE, PASS, Player, pushed
from tests.support.forked import ForkedServer
from tests.support.server import Server
from tests.support.waiting import eventually


def test_two_servers_are_one_site(tmp_path, database_url):
    servers = [ForkedServer(tmp_path, database_url) for _ in range(2)]
    with ExitStack() as closing, ThreadPoolExecutor(8) as pool:
        for server in servers:
            closing.enter_context(server)
        anna, bo = (closing.enter_context(Player(server)) for server in servers)

        lobby = anna.create("ordkamp", HERE, INVITE)
        annas_page = closing.enter_context(anna.live(lobby))
        with bo.live(bo.join(lobby, "Bo")) as bos_page:
            game = pushed(annas_page, lambda view: view["step"] and not view["players"][1]["away"])

            # Anna's browser reaches both servers, and sends eight different moves at once.
            anna_there = closing.enter_context(Player(servers[1], cookies=anna.cookies))
            replies = pool.map(lambda tab: tab.submit(game, PASS), [anna, anna_there] * 4)
            assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7

            bo.act(pushed(bos_page, lambda view: view["waiting_for"] == [1]), PASS)
            game = pushed(annas_page, lambda view: len(view["events"]) == 2)
            assert [event["seat"] for event in game["events"]] == [0, 1]
        pushed(annas_page, lambda view: view["players"][1]["away"])


def test_workers_share_sqlite_and_end_with_their_parent(tmp_path):
    with Server(tmp_path, None, "--workers", "2") as server, ExitStack() as closing:
        anna = closing.enter_context(Player(server))
        game = anna.create("ordkamp", HERE, HERE)
        children = psutil.Process(server.process.pid).children()
        pages = {}

        def every_worker_has_a_page():
            page = closing.enter_context(anna.live(game))
            own = page.socket.getsockname()
            for child in children:
                if any(each.raddr == own for each in child.net_connections()):
                    pages[child] = page
            return len(pages) == 2

        eventually(every_worker_has_a_page)
        game = anna.act(game, PASS, seat=0)
        for page in pages.values():
            assert pushed(page, lambda view: view["events"])["version"] == game["version"]

        closing.close()
        server.kill()
        eventually(lambda: all(map(has_ended, pages)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def real_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_shutdown_answers_what_is_under_way_and_tells_the_pages(real_server, tmp_path, stop):
    with Player(real_server) as anna:
        game = anna.create("ordkamp", HERE, HERE)
        body = b'{"key": "k", "step": %d, "seat": 0, "action": {"type": "pass"}}' % game["step"]
        head = (
            f"POST /api/games/{game['id']}/actions HTTP/1.1\r\nHost: ordspil\r\n"
            f"Cookie: ordspil={anna.cookies['ordspil']}\r\nExpect: 100-continue\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with (
            anna.live(game) as page,
            socket.create_connection(("127.0.0.1", real_server.port), timeout=60) as slow,
        ):
            slow.sendall(head.encode())
            assert slow.recv(1000).startswith(b"HTTP/1.1 100")
            real_server.process.send_signal(stop)
            with pytest.raises(ConnectionClosed, match="1012"):
                pushed(page, lambda view: False)
            slow.sendall(body)
            assert slow.recv(1000).startswith(b"HTTP/1.1 200")
    assert real_server.process.wait(60) == 0
    assert "Traceback" not in real_server.output
    assert [file.name for file in tmp_path.glob("ordspil.*")] == ["ordspil.sqlite3"]
