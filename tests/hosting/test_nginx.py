"""deploy/nginx.conf, with only its addresses and paths changed."""

import shutil
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.support.api import HERE, INVITE, PASS, Player, pushed, refusal
from tests.support.forked import ForkedServer
from tests.support.postgres import free_port
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=ordspil"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@contextmanager
def nginx(folder, servers):
    port = free_port()
    site = CONFIGURATION.read_text(encoding="utf-8")
    for documented, here in {
        ":8001;": f":{servers[0].port};",
        ":8002;": f":{servers[1].port};",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "/etc/letsencrypt/live/ord.example": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {scratch}\n{site} }}"
    )
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    process = subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        yield SimpleNamespace(url=f"https://127.0.0.1:{port}")
    finally:
        process.terminate()
        process.wait()


def is_up(player):
    with suppress(httpx.ConnectError):
        return player.get("/healthz").is_success


def test_friends_play_over_https_and_websockets_while_a_server_stops(tmp_path):
    flags = ("--trusted-proxy", "127.0.0.1")
    with (
        ForkedServer(tmp_path, None, *flags) as first,
        ForkedServer(tmp_path, None, *flags) as second,
        nginx(tmp_path, [first, second]) as site,
        Player(site, headers={"Origin": site.url}) as anna,
        Player(site, headers={"Origin": site.url}) as bo,
    ):
        eventually(lambda: is_up(anna))
        tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        lobby = anna.create("ordkamp", HERE, INVITE)
        assert lobby["invite_url"].startswith(f"{site.url}/deltag/")
        assert [cookie.secure for cookie in anna.cookies.jar] == [True]
        assert refusal(anna.post("/api/records/review", content=b"x" * 1_000_001))[0] == 413

        with anna.live(lobby, ssl=tls, origin=site.url) as page:
            bo.join(lobby, "Bo")
            game = pushed(page, lambda view: view["status"] == "playing")
        first.stop()
        with bo.live(game, ssl=tls, origin=site.url) as page:
            anna.act(game, PASS)
            assert pushed(page, lambda view: view["events"])["waiting_for"] == [1]
    assert lobby["invite"] not in (tmp_path / "ordspil.log").read_text()
