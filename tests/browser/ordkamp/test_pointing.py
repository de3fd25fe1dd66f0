"""Laying tiles by mouse and by finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import Finger, centre, drag
from tests.browser.ordkamp.screen import Screen


def test_a_tile_is_dragged_to_the_board_along_it_and_home_again(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.drag(screen.tile("H"), screen.square("H8"))
    screen.expect_laid(H8="H")
    screen.drag(screen.square("H8"), screen.square("J9"))
    screen.expect_laid(J9="H")
    screen.drag(screen.square("J9"), any_page.locator("#rack .slot").last)
    screen.expect_laid()
    assert screen.rack().endswith("H")


def test_dragging_within_the_rack_reorders_it_and_the_order_outlives_a_reload(any_page, server):
    screen = Screen.deal(any_page, server)
    first, *rest = screen.rack()
    screen.drag(screen.tile(first), any_page.locator("#rack .slot").nth(2))
    expected = "".join([*rest[:2], first, *rest[2:]])
    assert screen.rack() == expected
    assert Screen.open(any_page, any_page.url).rack() == expected


def test_taps_lay_a_word_and_a_tap_takes_a_tile_back(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.lay("HUSET", "F8 G8 H8 I8 J8")
    expect(screen.play).to_have_text("Spil 15 point")
    screen.press(screen.square("J8"))
    screen.expect_laid(F8="H", G8="U", H8="S", I8="E")
    screen.press("Fortryd")
    screen.expect_laid()


def test_with_no_tile_laid_the_same_button_shuffles(page, server):
    screen = Screen.deal(page, server)
    before = screen.rack()
    screen.press("Bland")
    assert screen.rack() != before
    assert sorted(screen.rack()) == sorted(before)


def test_a_blank_takes_one_of_29_letters_and_cancelling_returns_it(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.drag(screen.tile("?"), screen.square("H8"))
    expect(screen.dialog.locator(".tile")).to_have_text(list("ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"))
    screen.press("Luk")
    screen.expect_laid()
    assert "?" in screen.rack()

    screen.lay("?", "H8")
    screen.press("Å")
    screen.expect_laid(H8="Å")
    screen.drag(screen.square("H8"), screen.square("I8"))
    expect(screen.square("I8")).to_have_accessible_name("I8, blank som Å, ikke spillet endnu")


def test_a_sloppy_drop_lands_on_the_nearest_free_square(any_page, server):
    screen = Screen.deal(any_page, server)
    box = screen.square("A8").bounding_box()
    drag(any_page, centre(screen.tile("H")), (box["x"] - 3, box["y"] + box["height"] / 2))
    screen.expect_laid(A8="H")
    x, y = centre(screen.square("A8"))
    drag(any_page, centre(screen.tile("U")), (x + 8, y))
    screen.expect_laid(A8="H", B8="U")


def test_a_dragged_tile_shows_above_the_finger_and_a_cancelled_drag_returns(phone, server):
    screen = Screen.deal(phone, server)
    rack = screen.rack()
    x, y = centre(screen.square("H8"))
    finger = Finger(phone)
    finger.press(*centre(screen.tile("H")))
    finger.move(x, y)
    expect(phone.locator(".aimed")).to_have_attribute("data-square", "H8")
    ghost = phone.locator(".drag-ghost").bounding_box()
    assert ghost["y"] + ghost["height"] < y - 15
    finger.cancel()
    expect(phone.locator(".drag-ghost")).to_have_count(0)
    assert (screen.rack(), screen.tiles()) == (rack, {})


def test_a_drag_neither_selects_text_nor_scrolls_the_page(any_page, server):
    any_page.set_viewport_size({"width": 320, "height": 420})
    screen = Screen.deal(any_page, server)
    assert any_page.evaluate("document.documentElement.scrollHeight > innerHeight")
    screen.drag(screen.tile("H"), screen.score(0))
    assert any_page.evaluate("[String(getSelection()), scrollY]") == ["", 0]
    screen.expect_laid()


def test_a_small_board_zooms_in_on_the_first_tile_and_out_for_the_answer(phone, server):
    screen = Screen.deal(phone, server)
    screen.lay("H", "G8")
    assert screen.square("H8").bounding_box()["width"] > 40
    screen.drag(screen.tile("U"), screen.square("H8"))
    screen.drag(screen.tile("S"), screen.square("I8"))
    screen.expect_laid(G8="H", H8="U", I8="S")
    screen.press(screen.play)
    screen.expect_moves(2)
    expect(screen.square("A1")).to_be_in_viewport()
    screen.press("Zoom ind på brættet")
    expect(screen.square("A1")).not_to_be_in_viewport()
    screen.press("Vis hele brættet")
    expect(screen.square("A1")).to_be_in_viewport()

    screen.press(screen.square("A1"))
    expect(screen.button("Skriv med tastaturet")).to_be_visible()
    screen.press("Vis hele brættet")
    expect(screen.button("Alle træk")).to_be_visible()


def test_resting_a_tile_over_a_square_zooms_in_on_that_square(phone, server):
    screen = Screen.deal(phone, server)
    finger = Finger(phone)
    finger.press(*centre(screen.tile("H")))
    finger.move(*centre(screen.square("D11")))
    expect(screen.button("Vis hele brættet")).to_be_visible()
    finger.lift()
    screen.expect_laid(D11="H")


def test_quick_taps_do_not_zoom_the_page(phone, server):
    screen = Screen.deal(phone, server)
    x, y = centre(screen.button("Bland"))
    taps = {"x": x, "y": y, "tapCount": 2, "gestureSourceType": "touch"}
    Finger(phone).session.send("Input.synthesizeTapGesture", taps)
    assert phone.evaluate("visualViewport.scale") == 1
    expect(phone.locator("html")).to_have_css("touch-action", "manipulation")


def test_the_page_can_be_pinched_and_drops_stay_accurate(phone, server):
    screen = Screen.deal(phone, server)
    Finger(phone).pinch(180, 500, 40, 75)
    phone.wait_for_function("() => visualViewport.scale > 1.2")
    letter = screen.rack()[3]
    screen.drag(screen.tile(letter), screen.square("I13"))
    screen.expect_laid(I13=letter)


def test_a_double_click_on_fortryd_does_not_shuffle_too(page, server):
    screen = Screen.deal(page, server)
    order = screen.rack()
    screen.lay("H", "H8")
    screen.button("Fortryd").dblclick()
    assert screen.rack() == order


@pytest.mark.parametrize("button", ["Spil", "Meld pas"])
def test_a_double_click_spends_one_turn(any_page, server, button):
    screen = Screen.deal(any_page, server)
    if button == "Spil":
        screen.type("F8", "huset")
        screen.play.dblclick()
    else:
        screen.press("Pas")
        screen.button(button).dblclick()
    screen.expect_moves(2)
    screen.expect_turn()
    assert [event["seat"] for event in screen.view()["events"]] == [0, 1]
