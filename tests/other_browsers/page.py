"""A page in either browser, worked with a real pointer and real keys."""

import json
import os
import time
from base64 import b64decode
from pathlib import Path

from tests.support.waiting import PATIENCE_SECONDS

FIND = """(selector, text) => [...document.querySelectorAll(selector)].filter((each) =>
    each.getClientRects().length && getComputedStyle(each).visibility === "visible"
        && (!text || [each.textContent.trim(), each.ariaLabel].includes(text)))"""
# The middle of the first element, unless it is disabled or something else lies over it.
AIM = """([element]) => {
    if (!element || element.matches(":disabled, [aria-disabled=true]")) return null;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
}"""
IS_STILL = """document.getAnimations().every(({ playState, effect }) =>
    playState !== "running" || effect.getComputedTiming().endTime === Infinity)"""
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


def _move(point, duration=0):
    return {"type": "pointerMove", "x": point[0], "y": point[1], "duration": duration}


def _found(selector, text=None):
    return f"({FIND})({json.dumps(selector)}, {json.dumps(text)})"


class Page:
    def __init__(self, browser, server):
        self.browser = browser
        self.evaluate = browser.evaluate
        self._server = server

    def resize(self, width, height):
        self.browser.resize(width, height)
        self.wait_until(f"innerWidth === {width} && innerHeight === {height}")

    def open(self, path):
        self.browser.goto(self._server.url + path)

    @property
    def game(self):
        """The game in the address, as the API's client takes it."""
        return {"id": self.evaluate("location.pathname").rsplit("/", 1)[1]}

    def texts(self, selector):
        """Of the elements that are shown."""
        return self.evaluate(f"{_found(selector)}.map((each) => each.textContent.trim())")

    def wait_until(self, expression):
        self._wait(lambda: self.evaluate(expression), expression)

    def wait_for(self, selector, containing=""):
        self._wait(
            lambda: any(containing in text for text in self.texts(selector)),
            f"{selector} {containing}",
        )

    def expect(self, selector, texts):
        self._wait(lambda: self.texts(selector) == texts, f"{selector} to be {texts}")

    def tap(self, selector, text=None):
        self._point(_move(self._aim(selector, text)), DOWN, UP)

    def press(self, name):
        self.tap("button, a", name)

    def drag(self, source, target):
        start, end = self._aim(source), self._aim(target)
        self._point(_move(start), DOWN, _move([start[0], start[1] - 18]), _move(end), UP)

    def type(self, text):
        keys = text.replace("\n", "\ue007")  # WebDriver's code for Enter.
        actions = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keys", "actions": actions})

    def photograph(self, name):
        if folder := os.environ.get("ORDSPIL_SCREENSHOTS"):
            self.wait_until(IS_STILL)
            Path(folder).mkdir(parents=True, exist_ok=True)
            picture = b64decode(self.browser.screenshot())
            (Path(folder) / f"{self.browser.name}-{name}.png").write_bytes(picture)

    def _aim(self, selector, text=None):
        aim = f"{IS_STILL} && ({AIM})({_found(selector, text)})"
        return self._wait(lambda: self.evaluate(aim), f"{text or selector} to be within reach")

    def _point(self, *actions):
        parameters = {"pointerType": self.browser.pointer}
        source = {"type": "pointer", "id": "pointer", "parameters": parameters, "actions": actions}
        self.browser.perform(source)

    def _wait(self, look, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (seen := look()):
            if time.monotonic() > deadline:
                shown = self.evaluate("document.body.innerText")
                raise AssertionError(f"Waited in vain for {what}. The page says:\n{shown}")
            time.sleep(0.1)
        return seen
