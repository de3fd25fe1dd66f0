"""The outbox and its sender on both databases, on a clock that the test moves."""

import time
from contextlib import closing
from email.utils import formatdate

import pytest

from ordspil.players.alerts import sender, transport, triggers
from ordspil.players.alerts.keys import SiteKey
from ordspil.players.alerts.news import NewsLookup
from ordspil.players.alerts.outbox import LEASE_SECONDS, QUIET_SECONDS, Outbox
from ordspil.players.alerts.subscriptions import NewSubscription, Subscriptions
from ordspil.players.chat import Chat
from ordspil.players.devices import Device, Devices
from ordspil.players.inbox import Inboxes
from ordspil.players.opponents import Opponents
from ordspil.storage import schema
from ordspil.tables import lobby, play
from ordspil.tables.presence import Visit
from ordspil.web.danish.alerts import notification_for
from tests.support.nodes import ANNA, BO, CILLE, PASS
from tests.support.push import ENDLESS, HANG, HANG_UP, PushService
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

DAY = 24 * 60 * 60


class Alerting:
    """A node with alerts."""

    def __init__(self, node, *services):
        self.node, self.service = node, services[0]
        self.origins = {service.origin for service in services}
        devices = Devices(node.database, node.signals, lambda topics: None)
        opponents = Opponents(node.database, node.signals, devices, node.lists)
        chat, key = Chat(node.database, node.signals, node.tables), SiteKey(node.database)
        node.store.in_commit.append(triggers.on_commit)
        self.outbox = Outbox(node.database)
        self.subscriptions = Subscriptions(devices, key, self.origins)
        self.sender = sender.Sender(
            outbox=self.outbox,
            subscriptions=self.subscriptions,
            devices=devices,
            presence=node.presence,
            news=NewsLookup(node.lists, opponents, chat, Inboxes(node.lists, opponents, chat)),
            wording=notification_for,
            key=key,
            added_origins=self.origins,
            clock=lambda: node.now,
        )

    def close(self):
        self.sender.close()

    def subscribe(self, player, service=None):
        endpoint = (service or self.service).new_endpoint()
        endpoint.site_key = self.subscriptions.public_key
        keys = endpoint.subscription["keys"]
        new = NewSubscription(endpoint.url, **keys, contact="https://ord.example")
        self.subscriptions.add(Device(player.id, ""), new)
        return endpoint

    def game(self, guest=BO, game="ordkamp", **options):
        """In Ordkamp it is the guest's turn, after Anna's pass."""
        table = self.node.create(game, "here", "invite", **options)
        table = self.node.tables.change(
            table.id, lambda table, context: lobby.join(table, guest, "Gæst", context), guest
        )
        return self.act(table, ANNA) if game == "ordkamp" else table

    def act(self, table, player, action=PASS):
        self.node.now += 0.001
        step = table.standing.step
        submission = play.Submission(f"{step} {action}", step, None, action)
        return self.node.tables.change(
            table.id, lambda table, context: play.act(table, player, submission, context), player
        )

    def run_until(self, look):
        return eventually(lambda: self.sender.run() or look())

    def send(self, after=0):
        """Move the clock, post what is due, and store the replies."""
        self.node.now += after
        self.run_until(lambda: not self.sender._posts and not self.sender._outcomes)


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def site(one, service):
    with closing(Alerting(one, service)) as alerting:
        yield alerting


@pytest.fixture
def second(other, service):
    with closing(Alerting(other, service)) as alerting:
        yield alerting


def titles(endpoint):
    return [each["title"] for each in endpoint.delivered]


def test_an_alert_is_stored_only_with_its_move_and_only_between_people(site):
    site.subscribe(ANNA)
    site.act(site.node.create("ordkamp", "here", "easy"), ANNA)
    site.node.act(site.node.create("ordkamp", "here", "here"), PASS)
    assert site.node.count(schema.alerts) == 0

    phone = site.subscribe(BO)
    table = site.act(site.game(), BO)
    site.send()
    assert phone.posts == []  # He had moved by then.
    site.node.store.in_commit.append(lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        site.act(table, ANNA)
    assert site.outbox.due(site.node.now) == []


def test_failures_are_retried_with_back_off_and_then_given_up(site, caplog):
    phone = site.subscribe(BO)
    phone.answers = [500, HANG_UP, 503, 429, 502]
    site.game()
    tries = []
    for seconds in (0, 0.9, 0.2, 1.9, 0.2, 3.9, 0.2, DAY, DAY):
        site.send(after=seconds)
        tries.append(len(phone.posts))
    assert tries == [1, 1, 2, 2, 3, 3, 4, 5, 5]
    assert f"not delivered to {site.service.origin}: status 500" in caplog.text
    assert "/push/" not in caplog.text


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured_even_for_a_newer_turn(site, as_date):
    phone = site.subscribe(BO)
    wait = formatdate(time.time() + 600, usegmt=True) if as_date else "600"
    phone.answers = [(429, {"Retry-After": wait})]
    table = site.game()
    site.send()
    site.act(site.act(table, BO), ANNA)
    site.send(after=500)
    assert phone.delivered == []
    site.send(after=101)
    assert titles(phone) == ["Din tur mod Spiller 1"]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_ended(site, status):
    gone, kept = site.subscribe(BO), site.subscribe(BO)
    gone.answers = [status]
    for _ in range(2):
        site.game()
        site.send(after=60)
    assert (len(gone.posts), len(kept.posts)) == (1, 2)


def test_no_redirect_or_proxy_is_followed_and_no_reply_is_read(site, monkeypatch):
    redirecting, endless = site.subscribe(BO), site.subscribe(BO)
    with PushService() as elsewhere:
        for name in ("http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, elsewhere.origin)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        redirecting.answers = [(307, {"Location": elsewhere.new_endpoint().url})]
        endless.answers = [ENDLESS]
        site.game()
        site.send()
        site.send(after=60)
    assert (len(redirecting.posts), len(endless.posts), elsewhere.connections) == (1, 1, 0)


def test_an_origin_that_the_host_has_taken_away_is_not_posted_to(site):
    site.subscribe(BO)
    site.game()
    site.origins.clear()
    site.send()
    assert (site.service.connections, site.outbox.due(site.node.now + 60)) == (0, [])


def test_a_post_that_gets_no_answer_is_tried_again(site, monkeypatch):
    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 1)
    phone = site.subscribe(BO)
    phone.answers = [HANG]
    site.game()
    site.send()
    site.send(after=1)
    assert len(phone.posts) == 2


def test_a_slow_endpoint_leaves_room_at_its_service_and_a_slow_service_for_others(
    one, service, monkeypatch
):
    for name, limit in (("_PER_SUBSCRIPTION", 2), ("_PER_SERVICE", 3), ("_IN_ALL", 4)):
        monkeypatch.setattr(sender, name, limit)
    with PushService() as healthy, closing(Alerting(one, service, healthy)) as site:
        slow, neighbour = site.subscribe(BO), site.subscribe(CILLE)
        slow.answers = [HANG] * 5
        for guest in [BO] * 5 + [CILLE]:
            site.game(guest)
        site.run_until(lambda: neighbour.delivered and len(slow.posts) == 2)

        neighbour.answers = [HANG] * 3
        for _ in range(3):
            site.game(CILLE)
        site.run_until(lambda: len(neighbour.posts) == 2)
        elsewhere = site.subscribe(CILLE, healthy)
        site.game(CILLE)
        site.run_until(lambda: elsewhere.delivered)
        assert (len(slow.posts), len(neighbour.posts)) == (2, 2)


def test_a_lease_lasts_while_its_server_lives_and_no_longer(site, second):
    phone = site.subscribe(BO)
    phone.answers = [HANG]
    site.game()
    site.run_until(lambda: phone.posts)
    for _ in range(4):
        site.node.now += LEASE_SECONDS - 1
        site.sender.run()
        second.send(after=LEASE_SECONDS - 1)
    assert len(phone.posts) == 1
    second.send(after=LEASE_SECONDS + 1)
    assert len(phone.delivered) == 1


def test_of_two_servers_one_gets_an_alert_and_a_newer_revision_outlives_it(site, second):
    site.subscribe(BO)
    table = site.game()
    now = site.node.now + 1
    due = site.outbox.due(now)
    assert (len(site.outbox.claim(due, now)), second.outbox.claim(due, now)) == (1, [])
    site.act(site.act(table, BO), ANNA)
    assert second.outbox.due(now) == []  # It must not overtake the one that is under way.
    site.outbox.settle({due[0]: "sent"}, now)
    assert [alert.kind for alert in second.outbox.due(now)] == ["turn"]


@pytest.mark.parametrize("dies", [False, True])
def test_the_server_with_the_page_drops_the_alert_unless_it_has_died(site, second, dies):
    phone = site.subscribe(BO)
    table = site.game()
    with second.node.presence.visiting(Visit(table.id, BO.ids)):
        second.node.presence.publish(second.node.now)
        site.send()
        assert phone.posts == []
        if not dies:
            second.send(after=1)
    site.send(after=30)
    assert len(phone.delivered) == dies


def test_a_warning_comes_once_and_only_to_one_who_has_not_moved(site):
    phone = site.subscribe(BO)
    waiting = site.game()
    site.act(site.game(), BO)
    tablet = site.subscribe(BO)
    site.send(after=12 * DAY - 60)
    assert (titles(phone), titles(tablet)) == (["Din tur mod Spiller 1"], [])
    site.send(after=120)
    site.send(after=DAY)
    warning = {
        "title": "Din tid mod Spiller 1 løber ud",
        "body": "Spil inden 2 dage, ellers kan du tabe spillet.",
        "url": f"/ordkamp/{waiting.id}",
        "tag": waiting.id,
        "count": 1,
    }
    assert phone.delivered[1:] == tablet.delivered == [warning]


def test_a_quick_game_alerts_once_until_the_player_acts_or_a_while_has_passed(site):
    phone = site.subscribe(BO)
    table = site.game(game="backword")

    def until_bo_is_asked(actor=None):
        """Computers' moves stand for time limits that run out, unless a player makes them."""

        def move(table, context):
            seat = table.standing.waiting_for[-1]
            action = table.game.choose(table.view(seat), "easy", context, 0)
            return play.take_action(table, seat, action, context)

        while True:
            site.node.now += 1
            asked_at = site.node.tables.change(table.id, move, actor).seats[1].asked_at
            site.send()
            if asked_at == site.node.now:
                return len(phone.delivered)

    assert [until_bo_is_asked(), until_bo_is_asked(), until_bo_is_asked(ANNA)] == [1, 1, 1]
    assert [until_bo_is_asked(BO), until_bo_is_asked()] == [1, 2]
    site.send(after=QUIET_SECONDS + 1)
    assert [len(phone.delivered), until_bo_is_asked()] == [2, 3]
