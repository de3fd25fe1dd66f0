"""Firefox, driven by the WebDriver BiDi that it has built in. Debian has no geckodriver."""

import json
import re
import shutil
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.other_browsers.processes import closed_port, running
from tests.support.waiting import PATIENCE_SECONDS, eventually

OFFLINE = {
    "network.proxy.type": 1,  # As set here. The loopback address goes around it.
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
TOUCH_SCREEN = {
    "dom.w3c_touch_events.enabled": 1,
    "ui.primaryPointerCapabilities": 1,  # Coarse, and no hover.
    "ui.allPointerCapabilities": 1,
    "ui.useOverlayScrollbars": 1,
}

# Firefox logs an error when a page closes a socket that has yet to open.
SOCKET_NOISE = " ws://"


@contextmanager
def firefox(folder):
    program = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with closed_port() as port:
        proxy = {"network.proxy.http_port": port, "network.proxy.ssl_port": port}
        preferences = (OFFLINE | proxy | TOUCH_SCREEN).items()
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences]
        (folder / "user.js").write_text("".join(lines), "utf-8")
        with running(command, folder) as output:
            address = eventually(lambda: re.search(r"listening on (ws://\S+)\n", output()))[1]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)


class Firefox:
    name = "firefox"
    pointer = "touch"

    def __init__(self, socket):
        self._socket = socket
        self._ids = count()
        self._errors = []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def cookies(self):
        cookies = self._send("storage.getCookies")["cookies"]
        return {each["name"]: each["value"]["value"] for each in cookies}

    def screenshot(self):
        return self._send("browsingContext.captureScreenshot", context=self._tab)["data"]

    def errors(self):
        self._send("session.status")  # Reads the events that are on their way.
        return [error for error in self._errors if SOCKET_NOISE not in error]

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            if message["type"] == "event" and message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", f"{method}: {message['message']}"
        return message["result"]
