"""WebKitGTK, which has Safari's engine, driven by WebDriver."""

import re
from contextlib import contextmanager, suppress

import httpx

from tests.browser.windows import NETWORK_NOISE
from tests.other_browsers.processes import closed_port, running
from tests.support.waiting import PATIENCE_SECONDS, eventually


@contextmanager
def webkit(folder):
    # It has no headless mode, so it gets a display of its own.
    display = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with running(display, folder) as display_output, closed_port() as proxy_port:
        number = eventually(lambda: re.search(r"^(\d+)\n", display_output(), re.MULTILINE))[1]
        with closed_port() as port:
            command = ["WebKitWebDriver", f"--port={port}"]
        env = {"DISPLAY": f":{number}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        url = f"http://127.0.0.1:{port}"
        with (
            running(command, folder, **env) as output,
            httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE_SECONDS) as client,
        ):
            eventually(lambda: output() is not None and _answers(client))
            yield WebKit(client, output, f"127.0.0.1:{proxy_port}")


def _answers(client):
    with suppress(httpx.TransportError):
        return client.get("/status").is_success


class WebKit:
    name = "webkit"
    pointer = "mouse"

    def __init__(self, client, output, proxy):
        self._client = client
        self._output = output
        capabilities = {
            "proxy": {
                "proxyType": "manual",
                "httpProxy": proxy,
                "sslProxy": proxy,
                "noProxy": ["127.0.0.1"],
            },
            "webkitgtk:browserOptions": {
                "args": ["--automation", "--enable-write-console-messages-to-stdout=true"]
            },
        }
        session = self._send("POST", "session", capabilities={"alwaysMatch": capabilities})
        client.base_url = client.base_url.join(f"session/{session['sessionId']}")

    def resize(self, width, height):
        frame = self.evaluate("outerHeight - innerHeight")
        self._send("POST", "window/rect", width=width, height=height + frame)

    def goto(self, url):
        self._send("POST", "url", url=url)

    def evaluate(self, expression):
        return self._send("POST", "execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._send("POST", "actions", actions=[source])

    def cookies(self):
        return {each["name"]: each["value"] for each in self._send("GET", "cookie")}

    def screenshot(self):
        return self._send("GET", "screenshot")

    def errors(self):
        lines = re.findall(r".*CONSOLE (?:\w+ )?ERROR.*", self._output())
        return [line for line in lines if not any(noise in line for noise in NETWORK_NOISE)]

    def _send(self, method, path, **body):
        reply = self._client.request(method, path, json=body or None)
        assert reply.is_success, f"{path}: {reply.text}"
        return reply.json()["value"]
