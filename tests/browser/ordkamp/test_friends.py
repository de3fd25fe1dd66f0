"""Two people: each in their own browser, or at one screen."""

from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible, centre
from tests.browser.ordkamp.screen import Screen, as_player, play_against_a_friend
from tests.support.api import RESIGN, Player, game_between, here
from tests.support.rigging import age


def clipboard(page):
    """What a paste gives. On plain http, no script can read it directly."""
    page.evaluate("document.body.append(document.createElement('textarea'))")
    field = page.locator("textarea").last
    field.press("ControlOrMeta+v")
    return field.input_value()


def test_a_friend_joins_by_the_copied_link_and_both_follow_the_game(page, phone, server):
    host = Screen.open(page, address(server))
    host.choose("Spil mod en ven")
    page.get_by_label("Dit navn").fill("<b>Anna</b>")
    host.press("Lav en invitation")
    expect(page.get_by_alt_text("QR-kode til spillet")).to_be_visible()
    page.wait_for_function("() => document.querySelector('.invitation img').naturalWidth > 0")
    assert_accessible(page)
    expect(page.locator(".invitation-warning")).to_have_count(0)
    host.press("Kopiér")

    phone.goto(clipboard(page))
    phone.get_by_label("Dit navn").fill("Bo")
    phone.keyboard.press("Enter")
    phone.locator("main[data-ready]").wait_for()
    guest = Screen(phone)
    expect(guest.status).to_have_text("<b>Anna</b> begynder. Tip er slået fra.")
    expect(page).to_have_title("Din tur · Ordkamp")
    expect(page.locator("#notice")).to_be_hidden()
    expect(host.button("Tip")).to_be_hidden()

    host.pass_turn()
    expect(phone).to_have_title("Din tur · Ordkamp")
    expect(page).to_have_title("Bos tur · Ordkamp")
    expect(host.play).to_be_focused()
    host.press("Påmind")
    assert f"Det er din tur i Ordkamp! {page.url}" in clipboard(page)


def test_an_invitation_that_no_other_device_can_reach_says_so(new_page, server):
    page = new_page()
    host = Screen.open(page, server.url)
    host.choose("Spil mod en ven")
    page.get_by_label("Dit navn").fill("Anna")
    host.press("Lav en invitation")
    expect(page.locator("#notice")).to_contain_text("Linket virker kun på denne computer.")


def test_trial_tiles_and_rack_order_survive_the_opponents_move(page, phone, server):
    anna, bo = play_against_a_friend(server, page, phone)
    bo.press("Bland")
    order = bo.rack()
    bo.lay("KO", "H7 H8")
    expect(bo.status).to_have_text("KO giver 4 point.")
    anna.type("F8", "huset\n")
    bo.expect_turn()
    bo.expect_laid(H7="K")
    assert bo.rack() == order.replace("K", "")
    news = "Anna lagde HUSET og fik 15 point."
    expect(bo.status).to_contain_text(news)
    expect(Screen.open(phone, phone.url).status).to_contain_text(news)
    bo.lay("A", "H9")
    expect(bo.status).not_to_contain_text(news)


def test_the_turn_buzzes_only_for_those_who_asked(page, phone, server):
    anna, bo = play_against_a_friend(server, page, phone)
    for each in (page, phone):
        each.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++; }")
    bo.press("Menu")
    bo.page.get_by_label("Signal, når det er din tur").check()
    bo.press("Luk")
    bo.page.evaluate("buzzes = 0")
    anna.pass_turn()
    bo.expect_turn()
    bo.pass_turn()
    anna.expect_moves(2)
    assert [each.evaluate("buzzes") for each in (page, phone)] == [0, 1]


def test_a_game_that_ended_meanwhile_shows_its_result_and_leads_to_a_rematch(page, phone, server):
    anna, bo = play_against_a_friend(server, page, phone)
    first = anna.id
    anna.page.goto("about:blank")
    bo.choose("Giv op")
    bo.page.keyboard.press("Tab")
    bo.page.keyboard.press("Enter")
    expect(bo.dialog).to_have_accessible_name("Anna vandt")
    Screen.open(anna.page, address(server))
    expect(anna.dialog).to_have_accessible_name("Du vandt!")

    for screen in (anna, bo):
        screen.press(screen.dialog.get_by_role("button", name="Omkamp"))
        expect(screen.status).to_contain_text("begynder")
        if screen is anna:
            expect(bo.status).to_have_text("Omkampen er klar.")
    assert anna.id == bo.id != first


def test_a_game_left_for_14_days_can_be_claimed(page, phone, server):
    anna, bo = play_against_a_friend(server, page, phone)
    url = bo.page.url
    anna.page.goto("about:blank")
    expect(bo.button("Påmind")).to_be_visible()
    expect(bo.button("Kræv sejr")).to_be_hidden()
    age(server, bo.id, 14 * 24 * 3600 + 1)
    bo = Screen.open(bo.page, url)
    bo.press("Kræv sejr")
    bo.page.keyboard.press("Enter")
    expect(bo.dialog).to_have_accessible_name("Du vandt!")
    expect(bo.dialog).to_contain_text("Anna forlod spillet.")


def test_two_at_one_screen_never_see_each_others_rack(phone, server):
    screen = Screen.open(phone, address(server))
    screen.choose("Nyt spil")
    phone.get_by_label("Én skærm").check()
    phone.get_by_label("Spiller 1").fill("Anna")
    phone.get_by_label("Spiller 2").fill("Bo")
    phone.get_by_label("Begge må bruge Tip").check()
    screen.press("Start spillet")

    racks = []
    for name in ("Anna", "Bo", "Anna"):
        hand_over = screen.button(f"Jeg er {name} – vis mine brikker")
        expect(hand_over).to_be_visible()
        assert screen.rack() == ""
        screen.press(hand_over)
        screen.expect_turn()
        racks.append(screen.rack())
        screen.press("Bland")
        read_aloud = ", ".join(screen.rack()).replace("?", "blank")
        expect(phone.locator("body > .announcer")).to_contain_text(read_aloud)
        screen.pass_turn()
        expect(phone.locator("#reveal")).to_be_visible()
        assert read_aloud not in phone.locator("body > .announcer").text_content()
    assert len(racks[0]) == len(racks[1]) == 7
    assert sorted(racks[0]) == sorted(racks[2])
    assert Screen.open(phone, phone.url).rack() == ""
    assert_accessible(phone)


def test_a_second_enter_or_tap_at_a_hand_over_does_not_show_the_next_rack(new_page, server):
    page = new_page()
    screen = Screen.deal(page, server, seats=[here("Anna"), here("Bo")])
    reveal = page.locator("#reveal")
    screen.press(reveal)
    screen.expect_turn()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    reveals = []
    page.on("request", lambda request: request.url.endswith("?seat=1") and reveals.append(request))

    screen.type("F8", "huset\n")
    expect(reveal).to_have_text("Jeg er Bo – vis mine brikker")
    page.clock.run_for(250)
    page.mouse.click(*centre(reveal))
    page.locator("#tray").focus()
    page.clock.run_for(1000)
    screen.expect_moves(1)
    assert (reveals, screen.rack()) == ([], "")

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    screen.expect_turn()
    screen.pass_turn()
    expect(reveal).to_have_text("Jeg er Anna – vis mine brikker")
    page.clock.run_for(1000)
    page.keyboard.press("Enter")
    expect(page.locator("#tray")).to_be_focused()
    assert screen.rack() == ""


def test_omkamp_after_a_finished_rematch_makes_a_new_game_and_they_take_turns(page, server):
    with Player(server) as bo, as_player(page, server) as anna:
        first = game_between(anna, bo)
        anna.act(first, RESIGN)
        second = anna.post(f"/api/games/{first['id']}/rematch").json()
        screen = Screen.open(page, address(server, f"/ordkamp/{second['id']}"))
        expect(screen.status).to_contain_text("Bo begynder.")
        anna.act(second, RESIGN)
    screen = Screen.open(page, address(server, f"/ordkamp/{first['id']}"))
    expect(screen.status).to_have_text("Du gav op. Bo vandt.")
    screen.press(screen.dialog.get_by_role("button", name="Omkamp"))
    expect(screen.status).to_contain_text("Du begynder.")
    assert screen.id not in (first["id"], second["id"])
