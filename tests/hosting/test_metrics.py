import re
import socket
import subprocess
from contextlib import ExitStack

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import HERE, INVITE, PASS, Player, pushed
from tests.support.server import ORDSPIL, Server
from tests.support.waiting import eventually

LIVE = "/api/games/{game_id}/live"


def scraped(server):
    (url,) = re.findall(r"Metrics are at (http://127\.0\.0\.1:\S+)", server.output)
    return httpx.get(url, trust_env=False).raise_for_status().text


def value(server, name, **labels):
    families = text_string_to_metric_families(scraped(server))
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and s.labels == labels)


def test_there_are_no_metrics_unless_they_are_asked_for(server):
    assert httpx.get(f"{server.url}/metrics", trust_env=False).status_code == 404
    connections = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.port for each in connections if each.status == "LISTEN"] == [server.port]


def test_metrics_add_up_the_workers_that_live_and_name_no_player(tmp_path):
    with ExitStack() as closing:
        flags, env = ("--workers=2", "--metrics-port=0"), {"TMPDIR": str(tmp_path)}
        server = closing.enter_context(Server(tmp_path, None, *flags, env=env))
        eventually(lambda: value(server, "ordspil_workers") == 2)
        # With a connection for each request, both workers get some.
        anna = closing.enter_context(Player(server, headers={"Connection": "close"}))
        lobby = anna.create("ordkamp", {**HERE, "name": "Annabella"}, INVITE)
        for _ in range(20):
            anna.submit(lobby, PASS)
        for path in (f"/deltag/{lobby['invite']}", "/api/Annabella", "/api/words/check?word=ymer"):
            anna.get(path)
        for _ in range(6):
            pushed(closing.enter_context(anna.live(lobby)))

        actions = {"method": "POST", "route": "/api/games/{game_id}/actions"}
        assert value(server, "ordspil_requests_total", **actions, status="409") == 20
        assert value(server, "ordspil_request_seconds_count", **actions) == 20
        assert value(server, "ordspil_sockets", route=LIVE) == 6
        assert value(server, "ordspil_cpu_seconds_total") > 0
        private = (lobby["id"], lobby["invite"], "Annabella", "ymer", "127.0.0.1")
        assert [each for each in private if each in scraped(server)] == []

        for child in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
        eventually(lambda: value(server, "ordspil_sockets", route=LIVE) == 0)
        assert value(server, "ordspil_requests_total", **actions, status="409") == 20
        server.kill()  # A stop would wait for the new workers to have started.


def test_a_port_for_metrics_that_is_taken_is_said_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["--port=0", f"--metrics-port={taken.getsockname()[1]}"]
        command = [ORDSPIL, "serve", *flags, f"--database=sqlite:///{tmp_path}/games"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "--metrics-port" in line) == (2, True)
