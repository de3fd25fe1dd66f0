"""WebKitGTK, which has Safari's engine, driven by WebDriver."""

import re
from contextlib import contextmanager, suppress

import httpx

from tests.other_browsers.processes import closed_port, running
from tests.support.waiting import PATIENCE_SECONDS, eventually

# With its usual toolbar, the window cannot be as narrow as a phone.
SLIM_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border-width: 0; font-size: 4px; }"
# Its driver has no console, so a page notes its own errors once it has been looked at.
NOTE_ERRORS = """window.note ??= ({ message, reason }) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${message ?? reason}\\n`;
};
for (const type of ["error", "unhandledrejection"]) addEventListener(type, window.note);"""


@contextmanager
def webkit(folder):
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/gtk.css").write_text(SLIM_TOOLBAR, "utf-8")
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
            yield WebKit(client, f"127.0.0.1:{proxy_port}")


def _answers(client):
    with suppress(httpx.TransportError):
        return client.get("/status").is_success


class WebKit:
    name = "webkit"
    pointer = "mouse"

    def __init__(self, client, proxy):
        self._client = client
        capabilities = {
            "proxy": {
                "proxyType": "manual",
                "httpProxy": proxy,
                "sslProxy": proxy,
                "noProxy": ["127.0.0.1"],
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
        script = f"{NOTE_ERRORS} return ({expression})"
        return self._send("POST", "execute/sync", script=script, args=[])

    def perform(self, source):
        self._send("POST", "actions", actions=[source])

    def cookies(self):
        return {each["name"]: each["value"] for each in self._send("GET", "cookie")}

    def screenshot(self):
        return self._send("GET", "screenshot")

    def errors(self):
        return self.evaluate("sessionStorage.errors ?? ''").splitlines()

    def _send(self, method, path, **body):
        reply = self._client.request(method, path, json=body or None)
        assert reply.is_success, f"{path}: {reply.text}"
        return reply.json()["value"]
