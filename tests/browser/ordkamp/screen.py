"""The Ordkamp page as a player meets it."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.helpers import address, call_api, centre, drag
from tests.support.api import HERE, Player, computer
from tests.support.rigging import rig

ALONE = (HERE, computer("easy"))


class Screen:
    def __init__(self, page):
        self.page = page
        self.touch = bool(page.evaluate("navigator.maxTouchPoints"))
        self.status = page.locator("#status")
        self.play = page.locator("#play")
        self.dialog = page.get_by_role("dialog")
        self.announced = page.locator("body > .announcer")

    @classmethod
    def open(cls, page, url):
        page.goto(url)
        page.locator("main[data-ready]").wait_for()
        return cls(page)

    @classmethod
    def deal(cls, page, server, rack="HUSETA?", other="KANONER", seats=ALONE):
        """A new game with known racks."""
        game = post_as(page, server, "/api/games", {"game": "ordkamp", "seats": seats})
        return cls.open(page, with_racks(server, game, rack, other))

    @property
    def id(self):
        return self.page.url.rsplit("/", 1)[1]

    def view(self):
        return call_api(self.page, "GET", f"/api/games/{self.id}")

    def square(self, name):
        return self.page.locator(f"[data-square={name}]")

    def tile(self, letter):
        label = "blank brik" if letter == "?" else f"{letter},"
        return self.page.locator(f"#rack .tile[aria-label^='{label}']").first

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def score(self, seat):
        return self.page.locator(f"#player-{seat} .score")

    def press(self, target):
        """Taps or clicks a locator, or the button with that name."""
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.touch else target.click()

    def choose(self, item):
        self.press("Menu")
        self.press(item)

    def drag(self, source, target):
        drag(self.page, centre(source), centre(target))

    def lay(self, letters, squares):
        for letter, square in zip(letters, squares.split(), strict=True):
            self.press(self.tile(letter))
            self.press(self.square(square))

    def type(self, square, text):
        self.press(self.square(square))
        self.page.keyboard.type(text)

    def pass_turn(self):
        self.press("Pas")
        self.page.keyboard.press("Enter")

    def rack(self):
        labels = self.page.locator("#rack .tile").evaluate_all("all => all.map(t => t.ariaLabel)")
        return "".join("?" if label.startswith("blank") else label[0] for label in labels)

    def tiles(self, kind=""):
        """The letters on the board by square; `kind` is ".laid" or ".marked"."""
        return self.page.locator(f"#board .tile{kind}").evaluate_all(
            "all => Object.fromEntries(all.map(t => [t.parentNode.dataset.square, t.textContent]))"
        )

    def expect_laid(self, **letters):
        expect(self.page.locator("#board .tile.laid")).to_have_count(len(letters))
        for square, letter in letters.items():
            expect(self.square(square).locator(".tile.laid")).to_have_text(letter)

    def expect_turn(self):
        expect(self.play).to_have_attribute("aria-disabled", "false")

    def expect_moves(self, count):
        expect(self.page.locator("#moves .move")).to_have_count(count)

    def is_over(self):
        return self.page.locator("#after").is_visible()

    def take_turn(self):
        """Plays the tip, or passes if there is none, and waits until the move is listed."""
        moves = self.page.locator("#moves .move")
        before = moves.count()
        with self.page.expect_response(re.compile("/hint")) as reply:
            self.press("Tip")
        if reply.value.ok:
            expect(self.button("Fortryd")).to_be_visible()
            self.press(self.play)
        else:
            self.pass_turn()
        expect(moves).not_to_have_count(before)


@contextmanager
def as_player(page, server):
    """An API client that is the same new visitor as the page."""
    with Player(server) as player:
        cookies = player.get("/api/me").cookies.items()
        page.context.add_cookies(
            [{"name": n, "value": v, "url": address(server)} for n, v in cookies]
        )
        yield player


def post_as(page, server, path, body):
    """Posts as a new visitor, whose cookie the page then has."""
    with as_player(page, server) as player:
        return player.post(path, json=body).raise_for_status().json()


def with_racks(server, game, *racks):
    """The address of a new game once it has been dealt these racks."""
    game_id = rig(server, game["id"], lambda events: [events[0], {**events[1], "racks": racks}])
    return address(server, f"/ordkamp/{game_id}")


def play_against_a_friend(server, host_page, guest_page, hints=False):
    """Anna, who holds HUSETA?, and Bo, who holds KANONER, each in a browser of their own."""
    seats = [{"kind": "here", "name": "Anna"}, {"kind": "invite"}]
    setup = {"game": "ordkamp", "seats": seats, "options": {"hints": hints}}
    game = post_as(host_page, server, "/api/games", setup)
    post_as(guest_page, server, "/api/join", {"invite": game["invite"], "name": "Bo"})
    url = with_racks(server, game, "HUSETA?", "KANONER")
    return Screen.open(host_page, url), Screen.open(guest_page, url)
