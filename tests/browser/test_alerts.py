"""The question, the switch and the service worker. Chromium's push service is never used."""

import pytest
from playwright.sync_api import expect

from tests.browser.alerts import (
    dispatch,
    press_notification,
    push_to,
    question,
    shown,
    subscribe_at,
    worker_of,
)
from tests.browser.helpers import PHONE, address, assert_accessible, call_api, press
from tests.browser.ordkamp.screen import Screen
from tests.support.api import HERE, INVITE, PASS
from tests.support.forked import ForkedServer
from tests.support.push import PushService, allowing
from tests.support.waiting import eventually

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
QUESTION_SCRIPT = """import(
    new URL("alerts-question.js", document.querySelector("script[src$='/site.js']").src)
)"""


@pytest.fixture
def browser(whole_browser):
    return whole_browser


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with ForkedServer(tmp_path_factory.mktemp("alerts"), env=allowing(service)) as running:
        yield running


@pytest.fixture
def endpoint(service, bo):
    endpoint = service.new_endpoint()
    endpoint.site_key = bo.get("/api/push").json()["public_key"]
    return endpoint


@pytest.fixture
def phone(new_page, endpoint):
    page = new_page(PHONE, permissions=["notifications"])
    subscribe_at(page, endpoint)
    return page


def join_bo(page, server, bo):
    """A game in which it is the page's turn."""
    game = bo.create("ordkamp", HERE | {"name": "Bo"}, INVITE)
    page.goto(server.url + "/om", wait_until="networkidle")
    call_api(page, "POST", "/api/join", {"invite": game["invite"], "name": "Anna"})
    bo.act(bo.view(game), PASS)
    return game, Screen.open(page, f"{server.url}/ordkamp/{game['id']}")


def asks_again(page, days_later):
    page.evaluate(
        f"""async (days) => {{
            const asked = JSON.parse(localStorage["ordspil.alerts-asked"]);
            asked.at -= days * 86_400_000;
            localStorage["ordspil.alerts-asked"] = JSON.stringify(asked);
            (await {QUESTION_SCRIPT}).askIfDue();
        }}""",
        days_later,
    )
    return question(page).is_visible()


def test_from_the_question_to_an_alert_and_a_press_that_opens_its_game(phone, server, bo, endpoint):
    game, screen = join_bo(phone, server, bo)
    expect(question(phone)).to_have_count(0)
    screen.pass_turn()
    expect(question(phone)).to_contain_text("Vil du have besked, når det er din tur?")
    assert_accessible(phone)
    screen.press("Ja tak")
    expect(phone.locator(".toast")).to_have_text("Notifikationer er slået til på denne enhed.")

    phone.goto(server.url + "/om")
    worker, push = worker_of(phone), push_to(phone, server)
    # Without a real press, a worker may neither focus a window nor open one.
    worker.evaluate(
        """() => {
            self.calls = [];
            navigator.setAppBadge = async (count) => calls.push(count);
            WindowClient.prototype.focus = async () => calls.push("focus");
            clients.openWindow = async (path) => calls.push(path);
        }"""
    )
    bo.act(bo.view(game), PASS)
    turn = endpoint.next()
    push(turn | {"title": "Ældre", "count": 3})
    eventually(lambda: worker.evaluate("calls") == [3])
    push(turn)
    eventually(lambda: worker.evaluate("calls") == [3, 1])
    assert shown(phone) == [["Din tur mod Bo", "Bo meldte pas. Der står 0 – 0."]]

    bo.say(game, "Flot ord!")
    push(endpoint.next())
    push(turn | {"tag": "other", "title": "Et andet spil"})
    eventually(lambda: len(shown(phone)) == 3)
    with phone.expect_navigation(url=server.url + turn["url"]):
        press_notification(worker)
    phone.locator("main[data-ready]").wait_for()
    eventually(lambda: not {"Din tur mod Bo", "Bo skriver"} & {title for title, _ in shown(phone)})
    assert [title for title, _ in shown(phone)] == ["Et andet spil"]

    phone.evaluate("window.stayed = true")
    press_notification(worker)
    assert (phone.evaluate("window.stayed"), worker.evaluate("calls")[-2:]) == (True, ["focus"] * 2)
    push(turn)
    eventually(lambda: shown(phone))
    phone.goto("about:blank")
    press_notification(worker)
    assert worker.evaluate("calls.at(-1)") == turn["url"]


def test_a_no_is_final_and_the_switch_keeps_the_subscription_fresh(phone, server, bo, endpoint):
    game, screen = join_bo(phone, server, bo)
    screen.pass_turn()
    expect(question(phone)).to_be_visible()
    screen.press("Bland")
    expect(question(phone)).to_have_count(0)
    assert not asks_again(phone, days_later=0)
    assert asks_again(phone, days_later=2)
    screen.press("Nej tak")
    assert not asks_again(phone, days_later=30)

    def subscribing():
        return phone.expect_response("**/api/push/subscriptions")

    phone.goto(server.url + "/profil")
    switch = phone.get_by_label("Notifikationer på denne enhed")
    with subscribing():
        switch.check()
    phone.wait_for_function("() => localStorage['ordspil.alerts']")
    phone.evaluate(
        """localStorage.subscribedWith = "AnotherKey00";
           localStorage["ordspil.alerts"] = JSON.stringify({ endpoint: "old", at: Date.now() })"""
    )
    with subscribing():
        phone.reload()
    assert phone.evaluate("localStorage.subscribedWith") == endpoint.site_key
    expect(switch).to_be_checked()
    with subscribing() as reply:
        switch.uncheck()
    assert reply.value.request.method == "DELETE"
    phone.wait_for_function("() => !localStorage.subscribedWith")

    worker = worker_of(phone)
    worker.evaluate(
        "(json) => { PushManager.prototype.subscribe = async () => json; }", endpoint.subscription
    )
    dispatch(worker, "new Event('pushsubscriptionchange')")
    bo.say(game, "Er du der?")
    assert endpoint.next()["body"] == "Er du der?"

    call_api(phone, "DELETE", "/api/me")
    dispatch(worker, "new Event('pushsubscriptionchange')")
    assert call_api(phone, "GET", "/api/me")["stored"] is False


def test_an_iphone_is_told_of_the_home_screen_and_plain_http_why_there_are_none(
    new_page, server, bo
):
    iphone = new_page(PHONE, user_agent=IPHONE)
    iphone.context.add_init_script("delete window.PushManager; delete window.Notification")
    _, screen = join_bo(iphone, server, bo)
    screen.pass_turn()
    screen.press("Vis hvordan")
    expect(screen.dialog).to_contain_text("Føj til hjemmeskærm")
    expect(screen.dialog).to_contain_text("Har du spillet før?")
    assert_accessible(iphone)
    iphone.goto(address(server, "/profil"))
    expect(iphone.locator("#alerts")).to_contain_text("ikke har en sikker adresse")


@pytest.mark.parametrize(("options", "questions"), [({}, 1), ({"paced": True}, 0)])
def test_backword_asks_only_where_no_clock_runs(phone, server, bo, options, questions):
    game = bo.create("backword", HERE | {"name": "Bo"}, INVITE, any_word=True, **options)
    phone.goto(f"{server.url}/deltag/{game['invite']}")
    phone.get_by_label("Dit navn").fill("Anna")
    press(phone, "Deltag")
    phone.wait_for_url("**/backword/*")
    for card in range(3):
        phone.locator("#hand .card").nth(card).click()
    press(phone, "Læg ordet")
    expect(phone.locator(".dock")).to_contain_text("Når alle har lagt et ord")
    # The page would have begun to load this before the test does, and so have asked by now.
    phone.evaluate(f"async () => void await {QUESTION_SCRIPT}")
    assert question(phone).count() == questions
