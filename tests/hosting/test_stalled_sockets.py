"""Pages that stop reading what they are sent."""

import socket
import time
from contextlib import ExitStack, contextmanager, suppress

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.api import Player, game_between, pushed
from tests.support.forked import ForkedServer

# More views than the kernel's buffers hold, which is a few megabytes.
VIEWS = 3000


@contextmanager
def stalled(server, player, view):
    """A socket that asks for the view again and again, and reads nothing."""
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/games/{view['id']}/live"))
    request = protocol.connect()
    request.headers["Cookie"] = "; ".join(map("=".join, player.cookies.items()))
    ping = b"\x81\x80\0\0\0\0"
    with socket.socket() as peer:
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        peer.connect(("127.0.0.1", server.port))
        peer.sendall(request.serialize())
        peer.recv(1)
        with suppress(ConnectionError):
            for _ in range(VIEWS):
                peer.sendall(ping)
                time.sleep(0.001)
        yield


def test_a_page_that_does_not_read_is_dropped_and_does_not_hold_up_a_stop(tmp_path):
    with ExitStack() as closing:
        server = closing.enter_context(ForkedServer(tmp_path))
        anna, bo = (closing.enter_context(Player(server)) for _ in range(2))
        view = game_between(anna, bo)
        with anna.live(view) as page:
            closing.enter_context(stalled(server, bo, view))
            pushed(page, lambda seen: not seen["players"][1]["away"])
            pushed(page, lambda seen: seen["players"][1]["away"])
        closing.enter_context(stalled(server, bo, view))
        server.stop()
    assert server.process.poll() == 0
    assert "Traceback" not in server.output
    assert "timeout" not in server.output
