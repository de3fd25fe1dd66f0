"""A shared screen and phones. Name a folder in ORDSPIL_SCREENSHOTS for a picture of each phase."""

import os
import re
import time
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.backword.table import (
    answered,
    at_step,
    guess,
    hurried,
    lay,
    open_game,
    stop_time,
    view_of,
    visitor,
)
from tests.browser.helpers import PHONE, address, assert_accessible, call_api, press
from tests.support.api import INVITE, here
from tests.support.rigging import age, stored
from tests.support.waiting import eventually

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
NAMES = ["Anna", "Bo", "Christoffer", "Ida"]
# A count that never runs out unless the test says so, however slow the machine is.
LONG_COUNT = 900

# Notes and reactions pass quickly, so a page keeps a record of them.
LISTEN = """
    window.reactors = [];
    new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
            if (node.className === "reaction") reactors.push(node.textContent);
        }
    }).observe(document, { childList: true, subtree: true });
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { window.notes++; start.call(this, time); };
"""


def photograph(phase, **pages):
    if folder := os.environ.get("ORDSPIL_SCREENSHOTS"):
        for name, page in pages.items():
            page.screenshot(path=Path(folder) / f"{phase}-{name}.png")


def listened_to(page):
    page.context.add_init_script(LISTEN)
    return hurried(page)


def expect_reaction(page, name):
    page.wait_for_function("name => reactors.includes(name)", arg=name)


def assert_fits(page):
    assert page.evaluate(
        "document.documentElement.scrollHeight <= innerHeight"
        " && document.documentElement.scrollWidth <= innerWidth"
    )


class Party:
    """The screen, and the phones by seat. Anna names every word but her own, and so wins."""

    def __init__(self, server, screen, phones):
        self.server, self.screen, self.phones = server, screen, phones
        self.anna, self.bo = phones[1], phones[2]

    @property
    def table(self):
        return stored(self.server, self.screen.url.rsplit("/", 1)[1])

    @property
    def secret(self):
        return self.table.state.contest.laid.word

    def photograph(self, phase):
        assert_fits(self.screen)
        photograph(phase, screen=self.screen, anna=self.anna, bo=self.bo)

    def lay(self, *seats):
        """Any word counts, so they lay all the cards that the test's keyboard has keys for."""
        table = self.table
        for seat in seats:
            at_step(self.phones[seat], table.standing.step)
            with answered(self.phones[seat]):
                lay(self.phones[seat], re.sub("[ÆØÅ]", "", table.state.hands[seat]))

    def guess(self, phone, word):
        at_step(phone, self.table.standing.step)
        with answered(phone) as reply:
            guess(phone, word)
        assert reply.value.ok, reply.value.text()

    def let_the_count_run_out(self):
        """The server begins a count again if no page saw it end, and then it is run out again."""
        step = self.table.standing.step

        def has_turned():
            table = self.table
            left = table.time_up_at - time.time()
            if table.standing.step == step and left > LONG_COUNT / 2:
                age(self.server, table.id, left)
            return table.standing.step > step

        eventually(has_turned)
        at_step(self.screen, step + 1)

    def play_to_the_end(self):
        while not (table := self.table).standing.over:
            if contest := table.state.contest:
                self.guess(self.bo if contest.maker == 1 else self.anna, contest.laid.word)
            else:
                self.lay(*table.standing.waiting_for)
        scores = sorted(table.standing.scores, reverse=True)
        expect(self.screen.locator("#podium .step span")).to_have_text(
            [f"{score} point" for score in scores]
        )
        winner = view_of(self.screen)["players"][table.standing.winners[0]]
        expect(self.screen.locator("#winner")).to_have_text(f"{winner['name']} vandt!")


def gather(server, new_page):
    """The screen makes a table with a computer, and four phones join it, which fills it."""
    screen = listened_to(new_page(TELEVISION))
    screen.goto(address(server, "/backword"))
    screen.get_by_role("link", name="Med storskærm").click()
    expect(screen.get_by_label("Bordets kode")).to_be_visible()
    photograph("01-start", screen=screen)
    press(screen, "Start et nyt bord")
    press(screen, "Indstillinger")
    screen.get_by_label("Alle ord tæller").check()
    press(screen, "Færdig")
    expect(screen.locator("#options")).to_contain_text("Alle ord tæller · Kortene vendes af sig")
    path = f"/api/games/{view_of(screen)['id']}/options"
    call_api(screen, "PUT", path, {"seconds": LONG_COUNT})
    press(screen, "Computer")
    press(screen, "Pindsvinet Let")
    expect(screen.get_by_role("button", name="Start spillet")).to_be_disabled()
    code = screen.locator("#code").text_content()

    phones = {seat: listened_to(new_page(PHONE)) for seat in range(1, 5)}
    for (seat, phone), name in zip(phones.items(), NAMES, strict=True):
        if seat == 4:
            expect(phones[2].get_by_role("heading", name="Du er med!")).to_be_visible()
            photograph("02-lobby", screen=screen, anna=phones[1], bo=phones[2])
            assert_accessible(screen)
        phone.goto(address(server, f"/deltag/{code}"))
        phone.get_by_label("Dit navn").fill(name)
        press(phone, "Deltag")
        expect(screen.locator("#guests, #players").get_by_text(name).first).to_be_attached()
        phone.wait_for_url("**/backword/*")
    return Party(server, screen, phones)


def test_a_screen_four_phones_and_a_computer_play_a_game_and_a_rematch(own_server, new_page):
    party = gather(own_server, new_page)
    screen, anna, bo, ida = party.screen, party.anna, party.bo, party.phones[4]
    party.lay(1, 3)
    expect(screen.locator("#footnote")).to_have_text("Venter på Bo og Ida")
    expect(bo.locator(".seat:visible")).to_have_count(1)
    party.photograph("03-laying")
    marks = [each.bounding_box() for each in screen.locator(".lane .mark").all()]
    assert len(marks) == 5
    assert all(upper["y"] + upper["height"] <= lower["y"] for upper, lower in pairwise(marks))
    party.lay(2, 4)

    # Anna's word: two misses, a reaction, a pause, and a card that turns by itself.
    word = party.secret
    misses = [letter + word[1:] for letter in "ZXQW"]
    for phone, miss in zip([bo, bo, bo, ida], misses, strict=True):
        party.guess(phone, miss)
    guesses = screen.locator(".player", has_text="Bo").locator(".player-guesses li")
    expect(guesses).to_have_text(misses[2::-1])
    press(anna, "Haha")
    for page in (screen, bo):
        expect_reaction(page, "Anna")
    party.photograph("04-guessing")
    press(ida, "Pause")
    expect(screen.locator("#paused-by")).to_have_text("Ida har sat spillet på pause")
    party.photograph("05-paused")
    expect(screen.locator("#cards")).to_have_text(word[-1])
    screen.wait_for_function("() => notes > 0")
    assert [phone.evaluate("notes") for phone in party.phones.values()] == [0] * 4

    screen.reload()
    expect(guesses).to_have_text(misses[2::-1])
    own_server.kill()
    own_server.start()
    press(screen, "Spil videre")
    expect(screen.locator("#count")).to_be_visible()
    party.let_the_count_run_out()
    party.photograph("06-turned")

    party.play_to_the_end()
    expect(screen.locator("#moments-title")).to_have_text("Spillets højdepunkter")
    expect(screen.locator("#moments")).to_contain_text(f"var ét bogstav fra {word}")
    party.photograph("07-podium")
    assert_accessible(screen)

    first = screen.url
    press(anna, "Omkamp")
    for phone in [*party.phones.values()][1:]:
        press(phone, "Til omkampen")
    expect(screen).not_to_have_url(first)
    expect(screen.locator(".player-score")).to_have_text(["0"] * 5)
    party.play_to_the_end()
    expect(screen.locator("#moments-title")).to_have_text("Aftenens højdepunkter")
    expect(screen.locator("#podium")).to_contain_text(re.compile(r"\d sejre? i aften"))
    party.photograph("08-rematch")


@pytest.fixture
def phones(server, new_page):
    """Anna and Bo, who are about to guess Anna's word. It is not in the word list."""
    anna, bo = listened_to(new_page(PHONE)), listened_to(new_page(PHONE))
    open_game(server, anna, ["SKOLEX", "SOL"], [here("Anna"), INVITE], [(bo, "Bo")])
    lay(anna, "SKOLEX")
    press(anna, "Læg det alligevel")
    at_step(bo, 2)
    return anna, bo


def test_a_laptop_joins_a_game_under_way_which_goes_on_when_it_leaves(server, new_page, phones):
    anna, bo = phones
    press(anna, "Menu")
    press(anna, "Vis på storskærm")
    code = anna.locator("dialog .invitation-code").text_content()
    photograph("09-code", anna=anna)
    press(anna, "Luk")
    laptop = hurried(new_page(LAPTOP, color_scheme="dark"))
    laptop.goto(address(server, "/deltag"))
    laptop.get_by_role("link", name="storskærm").click()
    laptop.get_by_label("Bordets kode").fill(code.lower())
    press(laptop, "Vis bordet her")
    expect(bo.locator(".seat:visible")).to_have_count(1)

    laptop.goto(anna.url)
    expect(laptop.locator("#cards")).to_have_text("X")
    guess(bo, "SKOLEX")
    expect(laptop.locator("#headline")).to_have_text("SKOLEX står ikke i ordlisten")
    assert_fits(laptop)
    photograph("10-vote", laptop=laptop, bo=bo)
    for page in (laptop, bo):
        assert_accessible(page)

    press(laptop, "Forlad bordet")
    laptop.get_by_role("dialog").get_by_role("button", name="Forlad bordet").click()
    expect(laptop.get_by_label("Bordets kode")).to_be_visible()
    expect(bo.locator(".seat:visible")).to_have_count(2)
    press(bo, "Godkend")
    expect(anna.locator(".seat-points")).to_have_text(["1", "5"])


def test_the_screens_lobby_keeps_a_long_address_whole_and_turns_the_clock_off(server, new_page):
    screen = new_page(TELEVISION)
    screen.goto(address(server, "/skaerm"))
    press(screen, "Start et nyt bord")
    press(screen, "Slå uret fra")
    expect(screen.locator("#options")).to_contain_text("Ingen tidsgrænse")
    lines_of_each_part = """(address, host) => {
        address.firstChild.textContent = host;
        address.style.setProperty("--length", host.length);
        const line = parseFloat(getComputedStyle(address).lineHeight);
        return [...address.children].map((part) => Math.round(part.offsetHeight / line));
    }"""
    for host in ("ordspil.dk", "familiens-computer.local:8000", "192.168.100.123:8000"):
        assert screen.locator("#address").evaluate(lines_of_each_part, host) == [1, 1]
    photograph("13-address", screen=screen)


def test_a_player_out_of_the_room_gets_scores_and_sounds_and_the_screen_explains(server, new_page):
    anna, screen = listened_to(new_page(PHONE)), new_page(TELEVISION)
    bo = hurried(new_page(PHONE))
    game_id = open_game(server, anna, ["SKOLE", "SOL"], [here("Anna"), INVITE], [(bo, "Bo")])
    screen.clock.install()
    with visitor(server, screen) as device:
        device.post("/api/join", json={"invite": view_of(anna)["screen_code"], "screen": True})
    screen.goto(address(server, f"/skaerm/{game_id}"))
    expect(anna.locator(".seat:visible")).to_have_count(1)
    press(anna, "Menu")
    anna.locator("#sound").get_by_label("Jeg kan ikke se storskærmen").check()
    photograph("14-elsewhere", anna=anna)
    anna.reload()
    lay(anna, "SKOLE")
    anna.wait_for_function("() => notes > 0")
    expect(anna.locator(".seat:visible")).to_have_count(2)
    expect(bo.locator(".seat:visible")).to_have_count(1)

    # The screen's own clock is stopped, so that the revealed word stays there.
    at_step(bo, 2)
    at_step(screen, 2)
    stop_time(screen)
    guess(bo, "SKOLE")

    def is_revealed():
        screen.clock.run_for(200)
        return screen.locator("#cards .up").count() == len("SKOLE")

    eventually(is_revealed)
    (entry,) = call_api(bo, "GET", "/api/words/check?word=skole")["words"]
    expect(screen.locator("#footnote")).to_have_text(f"skole: {entry['explanation']}")
    photograph("15-meaning", screen=screen)


def test_with_no_screen_the_phones_play_the_sounds_and_show_the_reactions(phones):
    anna, bo = phones
    press(bo, "Send en reaktion")
    photograph("11-faces", bo=bo)
    press(bo, "Hmm")
    expect_reaction(anna, "Bo")
    before = anna.evaluate("notes")
    guess(bo, "STOLEX")
    anna.wait_for_function("before => notes > before", arg=before)
    photograph("12-no-screen", anna=anna)


def test_a_guest_whom_the_host_removes_is_told_so(server, new_page):
    anna, bo = new_page(PHONE), new_page(PHONE)
    seats = [here("Anna"), INVITE, INVITE]
    with visitor(server, anna) as host, visitor(server, bo) as guest:
        table = host.create("backword", *seats)
        guest.join(table, "Bo")
    for page in (anna, bo):
        page.goto(address(server, f"/backword/{table['id']}"))
    expect(bo.locator("#roster li")).to_have_count(2)
    press(anna, "Fjern Bo")
    expect(bo.get_by_role("heading", name="Værten har fjernet dig fra bordet")).to_be_visible()
