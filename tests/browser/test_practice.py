"""Øv dig: missed moves, and the drills."""

from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible, call_api, lose_first_reply
from tests.browser.ordkamp.screen import Screen, as_player
from tests.support.practice import card_path, collected, miss_a_move


def fits(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_missed_move_is_reached_from_my_games_and_found(any_page, server):
    page = any_page
    with as_player(page, server) as player:
        screen = Screen.open(page, address(server, "/traening"))
        expect(page.locator("#cards-title")).to_have_text("Lær af dine egne spil")
        game = miss_a_move(server, player)
        page.goto(address(server, "/spil"))
        screen.press(page.get_by_role("link", name="Øv dig"))
        expect(page.locator("#cards-title")).to_have_text("1 træk venter på dig")
        assert_accessible(page)
        path = card_path(collected(player)["card"])
        review = player.get(f"/api/games/{game['id']}/review?common=true").json()
        word = review["turns"][0]["verdict"]["options"][0]["option"]["word"]
    screen.press(page.get_by_role("link", name="Begynd"))
    expect(screen.status).to_contain_text("Du lagde ER for 2 point.")
    assert fits(page)

    lose_first_reply(page, f"{path}/tries")
    screen.type("H8", "ko\n")
    expect(screen.status).to_contain_text("KO gav 4 point.")
    expect(page.locator("#slots .tried")).to_have_count(1)
    screen.button("Tip").dblclick()
    expect(page.locator(".hinted")).to_have_count(7)
    assert_accessible(page)
    assert call_api(page, "GET", "/api/practice")["card"]["hints"] == 1

    first, second = page.locator(".hinted").evaluate_all("a => a.map(s => s.dataset.square)")[:2]
    screen.square(first).focus()
    page.keyboard.type(f"{word}\n" if first[0] != second[0] else f"  {word}\n")
    expect(screen.dialog).to_contain_text(f"{word} bruger alle syv brikker")
    expect(screen.dialog).to_contain_text("Trækket kommer igen i morgen.")
    assert_accessible(page)
    screen.dialog.get_by_role("button", name="Færdig").press("Enter")
    expect(page.locator("#cards-title")).to_have_text("Færdig for i dag")


def test_a_card_whose_game_is_deleted_gives_way_to_the_next(phone, server):
    with as_player(phone, server) as player:
        for _ in range(3):
            miss_a_move(server, player)
        card = collected(player)["card"]
        screen = Screen.open(phone, address(server, "/traening/traek"))
        player.delete(f"/api/games/{card['game_id']}")
    screen.press("Svar")
    expect(phone.locator(".toast")).to_contain_text("Spillet er måske slettet.")
    expect(phone.locator("#subtitle")).to_have_text("Overset træk 1 af 2")
    screen.press("Svar")
    screen.press(screen.dialog.get_by_role("button", name="Næste"))
    expect(phone.locator("#subtitle")).to_have_text("Overset træk 2 af 2")
    assert screen.tiles() == {}


def test_a_two_letter_word_that_is_missed_is_explained_and_asked_again(any_page, server):
    page = any_page
    eel = {"word": "ÅL", "common": True, "lemma": None, "explanation": "en fisk"}
    short_list = {"words": [eel], "decoys": ["ZU"]}
    page.route("**/api/drills/two-letter-words", lambda route: route.fulfill(json=short_list))
    screen = Screen.open(page, address(server, "/traening/to-bogstaver"))
    assert fits(page)
    assert_accessible(page)
    for _ in range(3):
        expect(screen.button("Nej")).to_be_enabled()
        is_word = "ÅL" in page.locator("#pair").text_content()
        screen.button("Nej").dblclick() if screen.touch else page.keyboard.press("ArrowLeft")
        said = "Jo, ÅL er et ord.En fisk." if is_word else "Rigtigt, ZU gælder ikke."
        expect(page.locator("#feedback")).to_have_text(said)
    expect(page.locator("#summary")).to_contain_text("Rigtige af 21Lært af 1 ord0")
    assert_accessible(page)

    short_list["decoys"] = []
    screen.press("En runde til")
    expect(screen.button("Ja")).to_be_focused()
    with page.expect_response(lambda reply: reply.request.method == "PATCH"):
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Fejlfrit!")).to_be_focused()
    assert call_api(page, "GET", "/api/me")["settings"] == {"practice.words": '"ÅL"'}


def test_a_round_of_anagrams_by_taps_keys_and_tips(any_page, server):
    page = any_page
    with page.expect_response("**/api/drills/anagrams") as reply:
        screen = Screen.open(page, address(server, "/traening/anagrammer"))
    racks, feedback = reply.value.json()["racks"], page.locator("#feedback")
    words = [rack["answers"][0]["word"] for rack in racks]
    assert fits(page)

    for letter in racks[0]["letters"]:
        screen.press(page.locator("#loose").get_by_text(letter).first)
    expect(feedback).to_contain_text("står ikke i ordlisten")
    assert_accessible(page)
    screen.press("Fortryd")
    for letter in words[0]:
        screen.press(page.locator("#loose").get_by_text(letter).first)
    expect(feedback).to_contain_text(racks[0]["answers"][0]["explanation"], ignore_case=True)

    screen.press("Næste")
    screen.press("Tip")
    page.keyboard.press("Escape")
    expect(page.locator("#word")).to_have_text(words[1][0])
    screen.press("Vis svar")
    expect(feedback).to_contain_text(f"Svaret var {words[1]}.")
    for rack in racks[2:]:
        expect(screen.button("Næste")).to_be_enabled()
        page.keyboard.press("Enter")
        word = rack["answers"][-1]["word"]
        page.get_by_label("Skriv ordet").focus()
        page.keyboard.type(word.lower())
        expect(feedback).to_contain_text(f"{word}!")
    screen.press("Næste")
    expect(page.locator("#summary")).to_contain_text("Fundet selv4Med tip0Vist1")
    assert_accessible(page)
