"""deploy/Caddyfile under a real Caddy, on loopback and with certificates of Caddy's own making."""

import json
import os
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from ordspil.web.http.quotas import SUGGESTIONS
from tests.support.api import HERE, INVITE, PASS, Player, pushed, refusal
from tests.support.forked import ForkedServer
from tests.support.postgres import free_port
from tests.support.waiting import eventually

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
OPTIONS = """
{{
    local_certs
    skip_install_trust
    admin off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
"""
# Unless it is declared, the site that redirects to HTTPS listens on every network.
REDIRECTS = "http:// {\n}\n"


def configuration(folder, server, port):
    text = CADDYFILE.read_text(encoding="utf-8")
    for shipped, here in {
        "\n{\n": OPTIONS.format(http=free_port(), https=port),
        "ord.example": "127.0.0.1",
        ":8000": f":{server.port}",
        "lb_try_duration 10s": "lb_try_duration 1s",
    }.items():
        assert text.count(shipped) == 1
        text = text.replace(shipped, here)
    (folder / "Caddyfile").write_text(text + REDIRECTS, encoding="utf-8")
    adapted = subprocess.run(["caddy", "adapt"], cwd=folder, check=True, capture_output=True).stdout

    # Before it runs: it must not ask a certificate authority, nor make this machine trust its own.
    apps = json.loads(adapted)["apps"]
    policies = apps["tls"]["automation"]["policies"]
    assert {issuer["module"] for each in policies for issuer in each["issuers"]} == {"internal"}
    assert apps["pki"]["certificate_authorities"] == {"local": {"install_trust": False}}
    for listener in apps["http"]["servers"].values():
        assert all(each.startswith("127.0.0.1:") for each in listener["listen"])
    return adapted


@contextmanager
def caddy(folder, server):
    port, log = free_port(), folder / "caddy.log"
    (folder / "caddy.json").write_bytes(configuration(folder, server, port))
    env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with log.open("wb") as output:
        command = ["caddy", "run", "--config", "caddy.json"]
        process = subprocess.Popen(command, cwd=folder, env=env, stderr=output)
    url = f"https://127.0.0.1:{port}"

    def is_up():
        assert process.poll() is None, log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/healthz", verify=False, trust_env=False).is_success

    try:
        eventually(is_up)
        tls = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
        yield SimpleNamespace(url=url, tls=tls, log=log, server=server)
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def site(tmp_path):
    with (
        ForkedServer(tmp_path, None, "--trusted-proxy", "127.0.0.1", rate_limits=True) as server,
        caddy(tmp_path, server) as running,
    ):
        yield running


def browser(site, address):
    """One that checks the certificate, and connects from this loopback address."""
    transport = httpx.HTTPTransport(verify=site.tls, local_address=address)
    return Player(site, transport=transport, headers={"Origin": site.url})


def test_friends_play_over_https_and_websockets_and_an_outage_logs_nothing_of_theirs(site):
    with browser(site, "127.0.0.2") as anna, browser(site, "127.0.0.3") as bo:
        lobby = anna.create("ordkamp", HERE, INVITE)
        assert lobby["invite_url"].startswith(f"{site.url}/deltag/")
        assert [cookie.secure for cookie in anna.cookies.jar] == [True]
        assert "max-age" in anna.get("/").headers["Strict-Transport-Security"]

        with anna.live(lobby, ssl=site.tls, origin=site.url) as page:
            bo.join(lobby, "Bo")
            game = pushed(page, lambda view: view["status"] == "playing")
            anna.act(game, PASS)
            assert pushed(page, lambda view: view["events"])["waiting_for"] == [1]

        site.server.stop()
        assert bo.get(lobby["invite_url"]).status_code == 502
        eventually(lambda: '"status":502' in site.log.read_text())
        for private in (lobby["invite"], "127.0.0.3", *bo.cookies.values()):
            assert private not in site.log.read_text()


def test_each_address_has_its_own_quota_whatever_it_claims_to_be(site):
    def suggest(player, **headers):
        return player.post("/api/words/suggestions", json={"word": "blørfe"}, headers=headers)

    with browser(site, "127.0.0.2") as anna, browser(site, "127.0.0.3") as bo:
        for _ in range(2 * SUGGESTIONS.burst):
            reply = suggest(anna)
        assert refusal(reply)[0] == 429
        assert suggest(anna, **{"X-Forwarded-For": "127.0.0.4"}).status_code == 429
        assert suggest(bo).status_code == 204
