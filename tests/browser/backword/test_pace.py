"""Cards that turn by themselves, the pause, and what a phone keeps to itself."""

import re

from playwright.sync_api import expect

from tests.browser.backword.table import (
    at_step,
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
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    address,
    assert_accessible,
    call_api,
    lose_first_reply,
)
from tests.support.api import INVITE
from tests.support.rigging import age

FAKE_WAKE_LOCK = """
window.locks = 0;
const request = async () => (locks++, { release: () => locks-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def anna_and_bo(server, new_page, **options):
    """Bo is to guess Anna's word, SKOLEN."""
    anna, bo = hurried(new_page(DESKTOP)), hurried(new_page(PHONE))
    seats = [*named("Anna"), INVITE]
    game_id = open_game(server, anna, ["SKOLEN", "SOL"], seats, [(bo, "Bo")], **options)
    lay(anna, "SKOLEN")
    at_step(bo, 2)
    return game_id, anna, bo


def run_out(server, game_id, page):
    age(server, game_id, view_of(page)["seconds_left"])


def test_the_pages_pace_a_game_unless_fri_is_chosen(server, page):
    page.goto(address(server, "/backword"))
    expect(page.locator("#settings")).to_contain_text("Kortene vendes af sig selv")
    for choice, paced in (("Auto", True), ("Fri", False)):
        page.goto(address(server, "/backword"))
        press(page, "Indstillinger")
        page.get_by_role("radio", name=choice).check()
        page.get_by_role("checkbox", name=re.compile("^Tip")).set_checked(paced)
        press(page, "Færdig")
        press(page, "Spil nu")
        page.locator("#hand .card").first.wait_for()
        options = view_of(page)["options"]
        assert (options["paced"], options["seconds"], options["hints"]) == (paced, None, paced)
        for control in ("#pause", "#hint"):
            expect(page.locator(control)).to_be_visible(visible=paced)


def test_the_untimed_game_is_one_press_away(server, phone):
    phone.goto(address(server, "/backword"))
    press(phone, "Slå uret fra")
    expect(phone.locator("#settings")).to_contain_text("Ingen tidsgrænse")
    press(phone, "Spil nu")
    phone.locator("#hand .card").first.wait_for()
    options = view_of(phone)["options"]
    assert (options["paced"], options["seconds"]) == (False, None)


def test_a_card_waits_for_a_typist_whose_letters_stay_when_it_turns(server, new_page):
    game_id, anna, bo = anna_and_bo(server, new_page, paced=True, seconds=600)
    age(server, game_id, 595)
    bo.keyboard.type("sko")
    expect(anna.locator("#status")).to_have_text("Bo skriver …")
    run_out(server, game_id, anna)
    at_step(bo, 3)
    bo.keyboard.type("l")
    expect(bo.locator(".slot")).to_have_text(list("SKOLEN"))
    expect(bo.locator(".toast")).to_have_count(0)


def test_all_see_who_paused_and_anyone_goes_on(server, new_page):
    _, anna, bo = anna_and_bo(server, new_page, paced=True, seconds=600)
    bo.keyboard.type("sk")
    press(bo, "Pause")
    expect(bo.locator("#notice h2")).to_have_text("Du har sat spillet på pause")
    expect(anna.locator("#notice h2")).to_have_text("Bo har sat spillet på pause")
    expect(anna.get_by_role("timer")).to_be_hidden()
    assert_accessible(bo)
    press(anna, "Spil videre")
    expect(bo.get_by_role("timer")).to_be_visible()
    expect(bo.locator(".slot")).to_have_text(["S", "K", "", "", "", "N"])


def test_a_key_that_is_pressed_just_as_someone_pauses_does_not_resume(server, phone):
    phone.clock.install()
    guessing(server, hurried(phone), paced=True, seconds=600)
    stop_time(phone)
    call_api(phone, "PUT", f"/api/games/{view_of(phone)['id']}/pause")
    resume = phone.get_by_role("button", name="Spil videre")
    expect(resume).to_be_disabled()
    phone.clock.run_for(1000)
    expect(resume).to_be_enabled()


def test_the_screen_is_kept_awake_while_the_page_shows(server, page):
    page.add_init_script(FAKE_WAKE_LOCK)
    guessing(server, hurried(page))
    for hidden, locks in ((False, 1), (True, 0), (False, 1)):
        page.evaluate(SET_HIDDEN, hidden)
        assert page.evaluate("locks") == locks


def test_a_players_own_word_shows_only_when_they_ask(server, new_page):
    _, anna, _ = anna_and_bo(server, new_page)
    at_step(anna, 2)
    assert not re.search("S ?K ?O ?L", anna.locator("body").text_content())
    press(anna, "Vis mit ord")
    press(anna, "SKOLEN")
    expect(anna.locator("#notice")).not_to_contain_text("SKOLEN")


def test_a_hand_over_leaves_nothing_of_the_last_hand(server, phone):
    open_game(server, phone, ["HUSET", "SOL"], named("Anna", "Bo"), laid=[])
    press(phone, "Vis Annas kort")
    lay(phone, "HUSET")
    expect(phone.locator("#notice h2")).to_have_text("Giv skærmen til Bo")
    assert not re.search("H,? ?U,? ?S", phone.locator("body").aria_snapshot())


def test_chosen_cards_outlast_a_reload_and_a_look_at_the_rules(server, phone):
    open_game(server, phone, ["SKOLEN", "SOL"])
    phone.keyboard.type("sko")
    phone.reload()
    expect(phone.locator("#draft")).to_have_text("SKO")
    press(phone, "Menu")
    phone.get_by_role("link", name="Regler").click()
    phone.get_by_role("link", name="Tilbage til spillet").first.click()
    expect(phone.locator("#draft")).to_have_text("SKO")


def test_a_shared_phone_says_who_was_replaced_and_lets_the_other_lay(server, new_page):
    shared, carl = new_page(PHONE), new_page(DESKTOP)
    seats = [*named("Anna", "Bo"), INVITE]
    game_id = open_game(server, shared, ["SOL", "IS", "EN"], seats, [(carl, "Carl")], laid=[2])
    age(server, game_id, 60)
    press(carl, "Lad computeren spille for Anna")
    expect(shared.locator("#notice h2")).to_have_text("Giv skærmen til Bo")
    expect(carl.locator("#drop")).to_be_empty()
    press(shared, "Anna er afløst. Spil selv igen")
    expect(shared.locator("#notice h2")).to_have_text("Giv skærmen til Anna")


def test_someone_with_a_new_device_is_invited_back(server, new_page):
    game_id, anna, old_phone = anna_and_bo(server, new_page)
    age(server, game_id, 60)
    press(anna, "Lad computeren spille for Bo")
    expect(seat(anna, 1)).to_contain_text("Afløst")
    press(anna, "Menu")
    press(anna, "Invitér Bo tilbage")
    expect(seat(old_phone, 1)).to_contain_text("Inviteret")
    assert_accessible(anna)

    laptop = new_page(DESKTOP)
    lose_first_reply(laptop, "/api/join")
    laptop.goto(anna.get_by_label("Link til spillet").input_value())
    expect(laptop.locator("#title")).to_have_text("Kom tilbage til Backword")
    expect(laptop.locator("#as-screen")).to_be_hidden()
    press(laptop, "Spil videre som Bo")
    expect(laptop.locator("#room")).to_be_visible()
    expect(anna.get_by_role("dialog")).to_have_count(0)
    expect(seat(anna, 1).locator(".badge")).to_have_count(0)
    expect(old_phone.locator("#gone")).to_be_visible()


def test_five_names_can_be_read_on_a_phone_and_on_the_pad(server, new_page):
    names = ["Christoffer", "Frederikke", "Bedstemor", "Mathilde", "Alexander"]
    phone, desktop = new_page(PHONE), new_page(DESKTOP)
    for page in (phone, desktop):
        open_game(server, page, ["SOL"] * 5, named(*names))
    legible = """(names) => names.every((name) => name.scrollWidth <= name.clientWidth
        && parseFloat(getComputedStyle(name).fontSize) >= 12
        && getComputedStyle(name).writingMode === "horizontal-tb")"""
    assert phone.locator(".seat-name").evaluate_all(legible)
    assert desktop.locator("#pad thead span").evaluate_all(legible)
