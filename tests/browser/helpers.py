"""What the browser tests share: screens, a finger, and an accessibility check."""

import re
from functools import cache
from pathlib import Path

from tests.support.api import Player

# Not localhost, which browsers trust as they do https. A home network gets no such favours.
HOST = "ordspil.test"

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def address(server, path="/"):
    """A page of a test server, under the made-up host name."""
    return server.url.replace("127.0.0.1", HOST).replace("localhost", HOST) + path


def call_api(page, method, path, body=None):
    """The JSON reply to a request that is sent with the page's own cookie."""
    return page.evaluate(
        """async ([method, path, json]) => {
            const { src } = document.querySelector("script[src$='/site.js']");
            await (await import(new URL("me.js", src))).whoAmI();
            const headers = { "Content-Type": "application/json" };
            const body = json && JSON.stringify(json);
            const reply = await fetch(path, { method, headers, body });
            return reply.status === 204 ? null : reply.json();
        }""",
        [method, path, body],
    )


def open_as(page, server, player, path="/spil"):
    """Opens a page in the browser of a player who has so far used only the API."""
    cookies = player.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": address(server)} for n, v in cookies])
    page.goto(address(server, path))


def player_at(page, server):
    """An API client with the page's cookie, to play what need not be played in the page."""
    return Player(server, cookies={each["name"]: each["value"] for each in page.context.cookies()})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def lose_first_reply(page, path):
    """The server carries out the page's first POST to a path, but the page never hears of it.

    Gives a list that gains the idempotency key of that POST and of each later one.
    """
    keys = []

    def intercept(route):
        request = route.request
        if request.method != "POST":
            return route.continue_()
        keys.append(request.post_data_json.get("key"))
        if len(keys) > 1:
            return route.continue_()
        url = request.url.replace(HOST, "127.0.0.1")
        headers = request.all_headers() | {"origin": url.partition(path)[0]}
        assert route.fetch(url=url, headers=headers).ok
        return route.abort()

    page.route(re.compile(rf"{re.escape(path)}(\?|$)"), intercept)
    return keys


def ignore_socket_previews(page):
    """The previews that a page sends over its socket get no answer. Call it before it opens."""

    def intercept(socket):
        to_server = socket.connect_to_server()
        socket.on_message(lambda message: '"preview"' in message or to_server.send(message))

    page.route_web_socket("**/api/games/*/live*", intercept)


def centre(locator):
    locator.wait_for()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Real touch input, which Playwright itself offers only as a tap."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.at = (0, 0)

    def press(self, x, y):
        self.at = (x, y)
        self._send("touchStart", self.at)

    def move(self, x, y):
        """Sets off and then jumps, so that a slow machine never seems to rest on the way."""
        self._send("touchMove", (self.at[0], self.at[1] - 18))
        self.at = (x, y)
        self._send("touchMove", self.at)

    def lift(self):
        self._send("touchEnd")

    def pinch(self, x, y, start, end):
        """Moves two fingers from `start` to `end` pixels either side of a point."""
        self._send("touchStart", (x - start, y), (x + start, y))
        for reach in range(start, end, 3):
            self._send("touchMove", (x - reach, y), (x + reach, y))
        self.lift()

    def cancel(self):
        self._send("touchCancel")

    def _send(self, kind, *points):
        touches = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def drag(page, start, end):
    """Drags between two points: by finger on a touch screen, otherwise by mouse."""
    if page.evaluate("navigator.maxTouchPoints"):
        finger = Finger(page)
        finger.press(*start)
        finger.move(*end)
        finger.lift()
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()


@cache
def axe_source():
    return (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def assert_accessible(page):
    """axe-core finds no WCAG 2.2 AA violation, light or dark, but the size of board squares."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source())
    # A scheme changes nothing but colours, so the other rules are run only once.
    for scheme, rules in (("dark", COLOUR_RULES), ("light", WCAG_AA)):
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate(
            """async (only) => {
                // Behind a modal dialog the page is inert, and axe would only be slow to find that.
                const shown = [...document.querySelectorAll(":modal")].at(-1) ?? document;
                const found = await axe.run(shown, { runOnly: only, resultTypes: ["violations"] });
                return found.violations.flatMap(({ id, nodes }) => nodes
                    .filter(({ html }) => id !== "target-size" || !html.includes("gridcell"))
                    .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
            }""",
            rules,
        )
        assert not violations, f"In {scheme} mode:\n" + "\n".join(violations)


def clipped_text(page):
    """The texts that are cut off, or that reach past their button or the window."""
    return page.evaluate(
        """() => {
            const shown = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
            const texts = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
            const range = new Range();
            const found = [];
            while (texts.nextNode()) {
                const { data, parentElement } = texts.currentNode;
                if (!data.trim() || parentElement.closest(".visually-hidden, .skip-link")) continue;
                range.selectNode(texts.currentNode);
                const { left, right, width } = range.getBoundingClientRect();
                for (let box = parentElement; box && width; box = box.parentElement) {
                    const { overflowX } = getComputedStyle(box);
                    if (overflowX === "auto" && !box.matches("dialog")) break;
                    if (overflowX === "visible" && !box.matches("html, .button, label")) continue;
                    const edges = box.getBoundingClientRect();
                    if (left < edges.left - 0.5 || right > edges.right + 0.5) found.push(data);
                }
            }
            return [...new Set(found)];
        }"""
    )
