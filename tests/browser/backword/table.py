"""Playing Backword through its page."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.helpers import address, call_api
from tests.support.api import HERE, Player, computer
from tests.support.backword import deal

COMPUTER = computer()


def named(*names):
    return [{"kind": "here", "name": name} for name in names]


def hurried(page):
    """The page, set to show events with no pause between them."""
    page.context.add_init_script(
        "if (location.host) localStorage.setItem('ordspil.backword-pace', '0')"
    )
    return page


def stop_time(page):
    """The page's timers now run only when the test says `page.clock.run_for`."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)


@contextmanager
def visitor(server, page):
    """An API client whose cookie the page then takes over, which spares loading a page for it."""
    with Player(server) as player:
        yield player
        cookies = player.cookies.items()
        page.context.add_cookies(
            [{"name": n, "value": v, "url": address(server)} for n, v in cookies]
        )


def open_game(server, page, hands, seats=(HERE, COMPUTER), guests=(), laid=None, **options):
    """A game with these hands. Unless `laid` says who, all but the first seat have laid theirs."""
    with visitor(server, page) as host:
        view = host.create("backword", *seats, **options)
    for guest, name in guests:
        with visitor(server, guest) as player:
            player.join(view, name)
    game_id = deal(server, view["id"], *hands, laid=range(1, len(hands)) if laid is None else laid)
    for each in [page, *(guest for guest, _ in guests)]:
        each.goto(address(server, f"/backword/{game_id}"))
        at_step(each, 1)
    return game_id


def guessing(server, page, secret="SKOLEN", **settings):
    """A game in which the page is to guess the second seat's word."""
    game_id = open_game(server, page, ["SOL", secret], youngest=1, **settings)
    lay(page, "SOL")
    at_step(page, 2)
    return game_id


def view_of(page):
    return call_api(page, "GET", f"/api/games/{page.url.rsplit('/', 1)[1]}")


def at_step(page, step):
    expect(page.locator("#table")).to_have_attribute("data-step", str(step))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def texts(page, selector):
    return "".join(page.locator(selector).all_text_contents())


def expect_letters(page, selector, letters):
    expect(page.locator(selector)).to_have_text(letters)


def lay(page, word):
    page.locator("#hand .card").first.wait_for()
    page.keyboard.type(word.lower())
    expect_letters(page, "#draft", word)
    page.keyboard.press("Enter")


def guess(page, word):
    page.get_by_label("Dit gæt").fill(word)
    page.keyboard.press("Enter")


def seat(page, number):
    return page.locator(".seat").nth(number)


def expect_scores(page, *scores):
    expect(page.locator(".seat-points")).to_have_text([str(score) for score in scores])


def expect_announced(page, text):
    expect(page.locator("body > .announcer")).to_contain_text(text)


def answered(page):
    return page.expect_response(re.compile("/actions"))
