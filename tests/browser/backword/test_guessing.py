import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from ordspil.backword.news import SECONDS_TO_SHOW
from tests.browser.backword.table import (
    COMPUTER,
    at_step,
    expect_announced,
    expect_scores,
    guess,
    guessing,
    hurried,
    lay,
    named,
    open_game,
    press,
    seat,
    stop_time,
    view_of,
)
from tests.browser.helpers import assert_accessible, centre
from tests.support.api import HERE
from tests.support.rigging import age


def expect_slots(page, letters):
    expect(page.locator(".slot")).to_have_text([letter.strip(".") for letter in letters])


def test_cards_turn_from_the_left_a_miss_costs_a_token_and_a_refusal_does_not(server, phone):
    page = hurried(phone)
    guessing(server, page)
    press(page, "Vend næste kort")
    expect(page.locator("#cards .card")).to_have_text(["N", "E", "", "", "", ""])
    expect_slots(page, "....EN")
    expect(page.locator("#reading")).to_have_text("Ordet ligger baglæns og ender på EN")
    expect_announced(page, "Pindsvinets ord: 6 bogstaver, ender på E N.")
    at_step(page, 3)
    guess(page, "stol")
    expect(page.locator("#guesses s")).to_have_text("STOLEN")
    expect(seat(page, 0).locator(".token:not(.spent)")).to_have_count(4)

    guess(page, "skoler")
    expect(page.locator("#status")).to_have_text("Ordet ender på EN.")
    expect_announced(page, "Ordet ender på EN.")
    expect_slots(page, "SKOLER")
    assert view_of(page)["tokens"][0] == 4
    assert_accessible(page)


@pytest.mark.parametrize(("direction", "missing"), [("backward", "skole"), ("forward", "kolen")])
def test_the_missing_letters_or_the_whole_word_may_be_typed(server, page, direction, missing):
    guessing(server, hurried(page), direction=direction)
    for typed in (missing, "skolen"):
        page.get_by_label("Dit gæt").clear()
        page.keyboard.type(typed)
        expect_slots(page, "SKOLEN")


def test_danish_letters_arrive_from_the_pages_keys_and_from_a_phones_keyboard(server, phone):
    guessing(server, hurried(phone))
    for key in ["Æ", "Ø", "X", "Slet"]:
        phone.locator("#keys").get_by_label(key, exact=True).tap()
    expect_slots(phone, "ÆØ...N")
    phone.get_by_label("Dit gæt").tap()
    composing = {"text": "a\u030a", "selectionStart": 2, "selectionEnd": 2}
    phone.context.new_cdp_session(phone).send("Input.imeSetComposition", composing)
    expect_slots(phone, "ÆØÅ..N")
    phone.keyboard.insert_text("a\u030aé")
    expect_slots(phone, "ÆØÅE.N")


def test_a_double_click_spends_one_token_or_one_letter(server, page):
    guessing(server, hurried(page))
    page.keyboard.type("stole")
    page.get_by_role("button", name="Gæt", exact=True).dblclick()
    expect(page.locator("#guesses s")).to_have_count(1)
    page.mouse.move(*centre(page.locator("#wait")))
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        at_step(page, 3)
    guess(page, "kjol")
    expect(page.locator("#guesses s")).to_have_count(2)
    view = view_of(page)
    assert (view["tokens"][0], view["word"]["turned"]) == (3, "EN")


def test_a_settled_word_shows_its_points_and_the_game_waits_while_it_is_looked_up(server, page):
    page.clock.install()
    guessing(server, page)
    stop_time(page)
    guess(page, "skolen")
    expect(page.locator("#guesses b")).to_have_text("SKOLEN")
    page.clock.run_for(1000)
    # The points then stay for 50 minutes, and time may run again: axe-core needs its timers.
    page.evaluate("localStorage.setItem('ordspil.backword-pace', '1000')")
    page.clock.run_for(1500)
    page.clock.resume()
    shares = ["+5Dig5 skjulte kort", "+1Pindsvinet1 vendt kort"]
    expect(page.locator(".shares li")).to_have_text(shares)
    expect_announced(page, "Du får 5 point og har nu 5.")
    assert_accessible(page)

    page.locator("#cards").click()
    expect(page.get_by_role("dialog")).to_contain_text("skole")
    page.clock.fast_forward("01:00:00")
    expect(page.locator("#caption")).to_have_text("Pindsvinets ord")
    press(page, "Luk")
    expect(page.locator("#caption")).to_have_text("Dit ord")
    page.locator("#pad").get_by_role("button", name="SKOLEN").click()
    expect(page.get_by_role("dialog")).to_contain_text("skole")


def test_events_are_shown_one_at_a_time_within_what_the_clock_allows(server, page):
    page.clock.install()
    open_game(server, page, ["SOL", "HUSET", "IS"], [HERE, COMPUTER, COMPUTER])
    stop_time(page)
    dwell = page.evaluate(
        """async () => {
            const script = document.querySelector("script[src$='backword/game.js']");
            return (await import(new URL("playback.js", script.src))).DWELL;
        }"""
    )
    assert all(milliseconds <= 1000 * SECONDS_TO_SHOW[kind] for kind, milliseconds in dwell.items())

    page.evaluate(
        """() => {
            window.shownAt = [];
            new MutationObserver((changes) => {
                for (const line of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
                    const paced = /gætter på|ender på|Ordet var/.test(line.textContent);
                    if (paced) shownAt.push(performance.now());
                }
            }).observe(document.querySelector("body > .announcer"), { childList: true });
        }"""
    )
    lay(page, "SOL")
    expect_announced(page, "Du har lagt et ord")
    page.clock.run_for(20_000)
    expect(page.locator("#pad")).to_contain_text("SOL")
    gaps = [later - earlier for earlier, later in pairwise(page.evaluate("shownAt"))]
    assert min(gaps) >= dwell["turn"] - 1


def test_the_clock_shows_and_turns_the_card_when_it_runs_out(server, page):
    game_id = guessing(server, hurried(page), seconds=600)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"5\d\d|600"))
    age(server, game_id, 610)
    expect_announced(page, "Tiden er gået.")
    expect_announced(page, "ender på E N.")


def test_around_one_screen_a_guess_needs_a_guesser_and_one_vote_speaks_for_all(server, phone):
    open_game(
        server,
        hurried(phone),
        ["LKS", "IS", "EN"],
        named("Anna", "Bo", "Carl"),
        spelling_help=False,
    )
    press(phone, "Vis Annas kort")
    lay(phone, "LKS")
    at_step(phone, 2)
    guess(phone, "lk")
    expect(phone.locator("#status")).to_have_text("Vælg først, hvem der gætter.")
    phone.get_by_role("radio", name="Carl").check()
    assert_accessible(phone)
    press(phone, "Gæt")
    expect(phone.locator("#notice")).to_contain_text("Godkender I det alligevel?")
    assert_accessible(phone)
    press(phone, "Godkend")
    expect_scores(phone, 1, 0, 2)
    press(phone, "Point")
    assert_accessible(phone)
