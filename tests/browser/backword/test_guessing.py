from itertools import pairwise

import pytest
from playwright.sync_api import expect

from ordspil.backword.news import SECONDS_TO_SHOW
from tests.browser.backword.table import (
    COMPUTER,
    HERE,
    at_step,
    expect_announced,
    expect_letters,
    guess,
    guessing,
    hurried,
    lay,
    named,
    open_game,
    press,
    seat,
    view_of,
)
from tests.browser.helpers import assert_accessible, centre


def expect_slots(page, letters):
    expect(page.locator(".slot")).to_have_text([letter.strip(".") for letter in letters])


def test_cards_turn_from_the_left_and_the_field_reads_forwards(server, any_page):
    page = hurried(any_page)
    guessing(server, page)
    press(page, "Vend næste kort")
    expect(page.locator("#cards .card")).to_have_text(["N", "E", "", "", "", ""])
    expect_slots(page, "....EN")
    expect_announced(page, "Computerens ord: 6 bogstaver, ender på E N.")
    at_step(page, 3)
    guess(page, "stol")
    expect(page.locator("#guesses s")).to_have_text("STOLEN")
    expect(seat(page, 0).locator(".token:not(.spent)")).to_have_count(4)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("direction", "typed"),
    [("backward", "skole"), ("backward", "skolen"), ("forward", "kolen"), ("forward", "skolen")],
)
def test_either_the_missing_letters_or_the_whole_word_may_be_typed(server, page, direction, typed):
    guessing(server, hurried(page), direction=direction)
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


def test_a_refused_guess_is_explained_kept_and_free(server, page):
    guessing(server, hurried(page))
    guess(page, "skoler")
    expect(page.locator("#status")).to_have_text("Ordet ender på N.")
    expect_announced(page, "Ordet ender på N.")
    expect_slots(page, "SKOLER")
    assert view_of(page)["tokens"][0] == 5
    assert_accessible(page)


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


def test_space_finishes_the_letter(server, page):
    guessing(server, hurried(page))
    page.keyboard.press("Space")
    expect_letters(page, "#cards", "NE")


def test_a_settled_word_shows_how_its_points_were_shared_and_can_be_looked_up(server, page):
    open_game(server, page, ["SOL", "SKOLEN"], named("Anna", "Bo"), youngest=1)
    press(page, "Vis Annas kort")
    lay(page, "SOL")
    at_step(page, 2)
    guess(page, "skolen")
    expect(page.locator(".shares li")).to_have_text(["+5Anna5 skjulte kort", "+1Bo1 vendt kort"])
    expect_announced(page, "Anna får 5 point og har nu 5.")
    page.locator("#pad").get_by_role("button", name="SKOLEN").click()
    expect(page.get_by_role("dialog")).to_contain_text("skole")


def test_events_are_shown_one_at_a_time_within_what_the_clock_allows(server, page):
    open_game(server, page, ["SOL", "HUSET", "IS"], [HERE, COMPUTER, COMPUTER])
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
    expect_announced(page, "Ordet var SOL.")
    gaps = [later - earlier for earlier, later in pairwise(page.evaluate("shownAt"))]
    assert min(gaps) > 0.5 * dwell["turn"]


def test_the_clock_counts_down_and_turns_the_card(server, page):
    guessing(server, hurried(page), seconds=2)
    expect(page.get_by_role("timer")).to_be_visible()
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
    expect(phone.locator(".seat-score")).to_have_text(["1 point.", "0 point.", "2 point."])
    press(phone, "Pointblok")
    assert_accessible(phone)
