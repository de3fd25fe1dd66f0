"""Subscribing, and what each alert says, with a real server and a stand-in push service."""

from contextlib import closing

import pytest
from sqlalchemy import func, select

from ordspil.players.alerts.subscriptions import KEPT_SUBSCRIPTIONS
from ordspil.storage.database import Database
from ordspil.storage.schema import alerts, push_subscriptions
from tests.support.api import HERE, PASS, RESIGN, challenge, game_between, pushed, refusal
from tests.support.autoplay import next_action
from tests.support.forked import ForkedServer
from tests.support.push import PushService, allowing, encoded
from tests.support.rigging import age
from tests.support.waiting import eventually

DAY = 24 * 60 * 60


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with ForkedServer(tmp_path_factory.mktemp("push"), env=allowing(service)) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def count(server):
    """The rows in a table that meet a condition."""
    with closing(Database(server.database)) as database, database.read() as connection:
        yield lambda condition: connection.scalar(select(func.count()).where(condition))


@pytest.fixture
def all_sent(count):
    return lambda: eventually(lambda: not count(alerts.c.kind != "warning"))


def text(notification):
    return notification["title"], notification["body"]


def subscribing(player, subscription):
    return player.post("/api/push/subscriptions", json=subscription)


def test_a_turn_tells_every_linked_device_the_word_and_its_points(
    anna, bo, new_browser, service, all_sent
):
    game = game_between(anna, bo, hints=True)
    phone = new_browser()
    endpoints = [service.subscribe(bo), service.subscribe(phone)]
    annas = service.subscribe(anna)
    phone.link(bo)
    anna.act(game, next_action(anna, game))
    move = anna.get("/api/games").json()["games"][0]["last_move"]
    said = f"Anna lagde {move['word']} for {move['score']} point. Der står 0 – {move['score']}."
    for endpoint in endpoints:
        assert endpoint.next() == {
            "title": "Din tur mod Anna",
            "body": said,
            "url": f"/ordkamp/{game['id']}",
            "tag": game["id"],
            "count": 1,
        }
    all_sent()
    assert annas.posts == []


def test_a_newer_alert_replaces_an_older_but_a_message_has_its_own_place(anna, bo, service):
    game = game_between(anna, bo)
    endpoint = service.subscribe(bo)
    anna.act(game, PASS)
    assert text(endpoint.next()) == ("Din tur mod Anna", "Anna meldte pas. Der står 0 – 0.")
    anna.say(game, "<b>Kom så</b>")
    assert text(endpoint.next()) == ("Anna skriver", "<b>Kom så</b>")
    anna.say(game, "🎉" * 300)
    assert text(endpoint.next()) == ("Anna skriver (2 nye beskeder)", "🎉" * 300)
    anna.act(anna.view(game), RESIGN)
    ending = endpoint.next()
    assert (ending["title"], ending["count"]) == ("Du vandt over Anna", 0)
    tags = [post.notification["tag"] for post in endpoint.posts]
    for turn, first, second, end in (tags, [post.headers["Topic"] for post in endpoint.posts]):
        assert turn == end != first == second


def test_a_challenge_opens_the_invitation(anna, bo, service):
    anna.act(game_between(anna, bo), RESIGN)
    annas, bos = service.subscribe(anna), service.subscribe(bo)
    game = anna.create("ordkamp", HERE, challenge(anna.opponents()["Bo"]))
    alert = bos.next()
    assert text(alert) == ("Anna udfordrer dig", "Vil du spille Ordkamp?")
    assert (alert["url"], alert["count"]) == (f"/deltag/{game['invite']}", 1)
    bo.join(game, "Bo")
    assert text(annas.next()) == ("Din tur mod Bo", "Ordkamp venter på dig.")


def test_nothing_comes_from_a_muted_table_or_a_blocked_player(anna, bo, service, all_sent):
    muted, other = game_between(anna, bo), game_between(anna, bo)
    endpoint = service.subscribe(bo)
    bo.patch(f"/api/games/{muted['id']}/messages", json={"muted": True})
    anna.say(muted, "Hallo")
    bo.say(other, "Min egen")
    all_sent()
    bo.put(f"/api/opponents/{bo.opponents()['Anna']['id']}/block")
    anna.say(other, "Hallo")
    anna.create("ordkamp", HERE, challenge(anna.opponents()["Bo"]))
    all_sent()
    assert endpoint.posts == []


def test_a_game_that_is_looked_at_sends_none_until_its_page_is_hidden(anna, bo, service, all_sent):
    game = game_between(anna, bo)
    endpoint = service.subscribe(bo)
    with bo.live(game) as page:
        pushed(page)
        anna.act(game, PASS)
        pushed(page, lambda view: view["events"])
        all_sent()
        assert endpoint.posts == []
        page.send("hidden")
        pushed(page)
        anna.say(game, "Tak for spillet")
        assert endpoint.next()["body"] == "Tak for spillet"


def test_a_device_that_subscribes_late_is_warned_once(anna, bo, server, service, count):
    game = anna.act(game_between(anna, bo), PASS)
    age(server, game["id"], 13.5 * DAY)
    endpoint = service.subscribe(bo)
    assert endpoint.next()["body"] == "Spil inden 12 timer, ellers kan du tabe spillet."
    eventually(lambda: not count(alerts.c.game_id == game["id"]))
    endpoint.subscribe(bo)
    assert (count(alerts.c.game_id == game["id"]), len(endpoint.posts)) == (0, 1)


@pytest.mark.parametrize("way", ["uses a link", "makes a link", "redeems a transfer"])
def test_a_device_is_warned_of_the_games_that_it_gains(anna, bo, new_browser, server, service, way):
    game, phone = anna.act(game_between(anna, bo), PASS), new_browser()
    age(server, game["id"], 13.5 * DAY)
    endpoint = service.subscribe(phone)
    if way == "uses a link":
        bo.link(phone)
    elif way == "makes a link":
        phone.link(bo)
    else:
        phone.post("/api/transfers/redeem", json={"code": bo.post("/api/transfers").json()["code"]})
    assert endpoint.next()["title"] == "Din tid mod Anna løber ud"


def test_a_friend_who_is_called_dig_is_not_taken_for_the_reader(anna, bo, service):
    game = game_between(anna, bo, ("Dig", "Bo"))
    endpoint = service.subscribe(bo)
    anna.act(game, PASS)
    assert text(endpoint.next()) == (
        "Din tur mod Vennen Dig",
        "Vennen Dig meldte pas. Der står 0 – 0.",
    )


@pytest.mark.parametrize("leaving", ["unsubscribed", "removed", "deleted", "taken over"])
def test_a_device_that_has_left_gets_nothing(
    anna, bo, new_browser, service, count, all_sent, leaving
):
    game, phone = game_between(anna, bo), new_browser()
    bo.link(phone)
    kept, gone = service.subscribe(bo), service.subscribe(phone)
    if leaving == "unsubscribed":
        assert phone.delete("/api/push/subscriptions").status_code == 204
    elif leaving == "removed":
        bo.delete(f"/api/me/devices/{bo.get('/api/me').json()['devices'][1]['id']}")
    elif leaving == "deleted":
        bo.delete("/api/me")
        game = game_between(anna, phone)
    else:
        gone.subscribe(new_browser())
    anna.act(game, PASS)
    all_sent()
    assert (len(kept.posts), gone.posts) == (leaving != "deleted", [])
    assert count(push_subscriptions.c.endpoint == gone.url) == (leaving == "taken over")


def test_subscribing_again_adds_nothing_and_a_device_keeps_its_newest(anna, bo, service, all_sent):
    game = game_between(anna, bo)
    endpoints = [service.subscribe(bo).subscribe(bo) for _ in range(KEPT_SUBSCRIPTIONS + 1)]
    anna.act(game, PASS)
    all_sent()
    assert [len(each.posts) for each in endpoints] == [0] + [1] * KEPT_SUBSCRIPTIONS


def test_other_endpoints_are_refused_without_a_connection(anna, bo, service, all_sent):
    game = game_between(anna, bo)
    with PushService() as stranger:
        subscription = stranger.new_endpoint().subscription
        host = stranger.origin.removeprefix("http://")
        for endpoint in (subscription["endpoint"], f"{service.origin}@{host}/a", "ingenting"):
            reply = subscribing(bo, subscription | {"endpoint": endpoint})
            assert refusal(reply) == (422, "unknown_push_service")
        anna.act(game, PASS)
        all_sent()
    assert stranger.connections == 0


@pytest.mark.parametrize(
    "keys",
    [{"p256dh": encoded(b"\4" + bytes(64))}, {"p256dh": ""}, {"auth": "AAAA"}, {"auth": "æ" * 22}],
)
def test_keys_that_cannot_encrypt_are_refused(bo, service, keys):
    subscription = service.new_endpoint().subscription
    subscription["keys"] |= keys
    assert refusal(subscribing(bo, subscription)) == (422, "bad_push_keys")
