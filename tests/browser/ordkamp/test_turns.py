"""The buttons, and what the page shows of a turn."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import address, ignore_socket_previews
from tests.browser.ordkamp.screen import Screen
from tests.support.api import HERE


def test_the_front_page_starts_a_game_on_let_and_later_resumes_it(page, server):
    screen = Screen.open(page, address(server))
    game, rack = screen.id, screen.rack()
    assert len(rack) == 7
    expect(page.locator("#player-1")).to_contain_text("Let")
    assert page.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    again = Screen.open(page, address(server))
    assert (again.id, again.rack()) == (game, rack)


@pytest.mark.parametrize(("rack", "points"), [("?USETAL", 7), ("HU?ETAL", 14), ("HUSE?AL", 13)])
def test_the_points_on_spil_are_the_points_booked_wherever_a_blank_stands(
    page, server, rack, points
):
    screen = Screen.deal(page, server, rack)
    screen.type("F8", "huset")
    expect(screen.play).to_have_text(f"Spil {points} point")
    screen.press(screen.play)
    expect(screen.score(0)).to_have_text(str(points))


def test_the_last_move_is_marked_listed_and_announced(page, server):
    screen = Screen.deal(page, server)
    screen.type("F8", "huset\n")
    screen.expect_moves(2)
    answer = screen.view()["events"][-1]
    word = answer["words"][0]["word"]
    assert screen.tiles(".marked") == {
        f"{chr(65 + column)}{row + 1}": letter.upper() for row, column, letter in answer["tiles"]
    }
    expect(page.locator("#moves .word")).to_have_text(["HUSET", word])
    expect(screen.announced).to_contain_text(f"Pindsvinet lagde {word}")


def test_the_computers_tiles_land_one_by_one_and_the_points_count_up(new_page, server):
    page = new_page(reduced_motion="no-preference")
    screen = Screen.deal(page, server)
    page.evaluate(
        """() => {
            const { animate } = Element.prototype;
            window.delays = [];
            Element.prototype.animate = function (keyframes, timing) {
                const fadesIn = keyframes[0].opacity === 0;
                if (fadesIn && this.matches(".marked")) delays.push(timing.delay);
                return animate.call(this, keyframes, timing);
            };
        }"""
    )
    screen.type("F8", "huset\n")
    screen.expect_moves(2)
    expect(screen.score(1)).to_have_text(str(screen.view()["players"][1]["score"]))
    delays = page.evaluate("delays")
    assert len(set(delays)) == len(screen.tiles(".marked")) > 0
    expect(page.locator(".rising-points")).to_have_count(0)


def test_a_refused_word_is_named_and_costs_nothing(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.type("G8", "hts")
    expect(screen.status).to_contain_text("HTS")
    with any_page.expect_response(re.compile("/actions")):
        screen.press(screen.play)
    screen.expect_turn()
    expect(screen.announced).to_contain_text("HTS")
    screen.expect_laid(G8="H", H8="T", I8="S")
    assert screen.view()["events"] == []


def test_a_failed_preview_is_no_verdict_and_leaves_spil_working(new_page, server):
    page = new_page()  # The shared one would keep the route.
    ignore_socket_previews(page)
    screen = Screen.deal(page, server)
    page.route("**/preview*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        screen.type("F8", "huset")
    expect(screen.status).to_be_empty()
    screen.press(screen.play)
    expect(screen.score(0)).to_have_text("15")


def test_previews_go_over_the_socket_and_actions_ask_only_for_new_events(new_page, server):
    page, frames = new_page(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    screen = Screen.deal(page, server)

    def wait_for_frame(field):
        for _ in range(200):
            if any(f'"{field}"' in str(frame) for frame in frames):
                return
            page.wait_for_timeout(100)
        raise AssertionError(f"the socket brought no {field}")

    wait_for_frame("events_from")
    screen.pass_turn()
    screen.expect_moves(2)
    screen.type("A1", "h")
    wait_for_frame("ask")
    expect(screen.status).to_have_class("illegal")
    with page.expect_request("**/actions?events_from=2"):
        screen.pass_turn()
    screen.expect_moves(4)


def test_a_late_preview_is_not_taken_for_the_tiles_laid_since(new_page, server):
    page = new_page()  # The shared one would keep the route.
    ignore_socket_previews(page)
    screen = Screen.deal(page, server)
    held = []
    page.route("**/preview*", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/preview*"):
        screen.type("F8", "h")
    page.keyboard.type("uset")
    expect(screen.play).to_have_text("Spil 15 point")
    with page.expect_event("requestfinished"):
        held[0].continue_()
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(screen.status).to_have_text("HUSET giver 15 point.")


def test_byt_gives_up_the_chosen_tiles_and_keeps_the_rest(any_page, server):
    screen = Screen.deal(any_page, server, rack="XZHUSET")
    screen.press("Byt")
    for letter in "XZ":
        screen.press(screen.dialog.get_by_role("button", name=f"{letter}, 10 point"))
    screen.press("Byt 2 brikker")
    screen.expect_moves(2)
    assert sorted(screen.rack()[:5]) == sorted("HUSET")
    assert len(screen.rack()) == 7
    assert not {"X", "Z"} & set(screen.rack())


def test_tip_lays_a_move_without_playing_it(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.press("Tip")
    expect(screen.play).to_contain_text("point")
    assert "H8" in screen.tiles(".laid")
    screen.press("Fortryd")
    assert (screen.tiles(), screen.view()["events"]) == ({}, [])


def test_posen_counts_the_bag_and_the_other_rack_together(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.press("86 Posen")
    expect(screen.dialog).to_contain_text("93 brikker")
    for line in ("H: 1", "K: 4", "Blank: 1"):
        expect(screen.dialog.get_by_role("listitem").filter(has_text=line)).to_have_count(1)


def test_resigning_asks_first_and_the_ending_suggests_an_opponent(page, server):
    screen = Screen.deal(page, server)
    screen.choose("Giv op")
    screen.press("Annullér")
    assert screen.view()["status"] == "playing"
    screen.choose("Giv op")
    screen.press("Giv op")
    expect(screen.dialog).to_have_accessible_name("Pindsvinet vandt")
    expect(screen.dialog.get_by_role("link")).to_have_attribute("href", f"/gennemgang/{screen.id}")
    screen.press(screen.dialog.get_by_role("button", name="Spil mod Pindsvinet"))
    expect(screen.dialog).to_have_count(0)
    screen.expect_turn()
    expect(page.locator("#player-1")).to_contain_text("Let")


def test_six_wordless_turns_show_both_deductions(page, server):
    screen = Screen.deal(page, server, seats=[HERE, HERE])
    for turn in range(6):
        screen.expect_moves(turn)
        screen.press(page.locator("#reveal"))
        if turn == 5:
            expect(screen.status).to_contain_text("Én tur mere uden ord, så slutter spillet.")
        screen.pass_turn()
    deductions = ["−11", "−9"]
    expect(page.get_by_role("row", name="Plus og minus").get_by_role("cell")).to_have_text(
        deductions
    )
    expect(page.locator("#moves .points:not(:empty)")).to_have_text(deductions)


def test_mester_is_seen_to_think_and_then_answers(page, server):
    screen = Screen.open(page, address(server))
    screen.choose("Nyt spil")
    page.get_by_label("Mester").check()
    screen.press("Start spillet")
    expect(page.locator("#player-1")).to_contain_text("Mester")
    page.evaluate(
        """() => {
            const status = document.getElementById("status");
            window.said = [];
            new MutationObserver(() => said.push(status.textContent))
                .observe(status, { childList: true });
        }"""
    )
    screen.pass_turn()
    screen.expect_moves(2)
    screen.expect_turn()
    assert "Du meldte pas. Uglen tænker " in page.evaluate("said")


def test_a_played_word_is_looked_up_and_a_refused_one_can_be_suggested(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.type("G8", "hts")
    screen.press("Foreslå ordet")
    expect(screen.dialog).to_contain_text("HTS")
    screen.press(screen.dialog.get_by_role("button", name="Foreslå ordet"))
    expect(screen.dialog).to_contain_text("Tak for forslaget")
    screen.press("Luk")
    screen.press("Fortryd")
    screen.type("F8", "huset\n")
    screen.expect_moves(2)
    screen.press(screen.square("F8"))
    expect(screen.dialog).to_contain_text("HUSET")
    expect(screen.dialog.get_by_role("link").first).to_have_attribute("href", re.compile("ordnet"))
