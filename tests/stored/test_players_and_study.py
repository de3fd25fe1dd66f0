"""What releases since 1.0.0 store beside the games: devices, messages, alerts and study."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from tests.stored.conftest import RELEASES
from tests.stored.replies import cut_to
from tests.support.api import Player
from tests.support.forked import ForkedServer
from tests.support.practice import card_path
from tests.support.push import PushService, allowing

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("release", RELEASES[1:])]


def test_a_linked_device_finds_all_as_it_was(stored_or_copied, people, tmp_path):
    linked = people[0]["linked"]
    with ForkedServer(tmp_path, stored_or_copied) as server, Player(server) as newcomer:
        phone = Player(server, cookies={"ordspil": linked["cookie"]})
        for path, then in linked["replies"].items():
            now = phone.get(path).raise_for_status()
            if path.endswith("/gcg"):
                assert now.text == then
            else:
                assert cut_to(json.loads(then), now.json()) == json.loads(then), path

        card = phone.get("/api/practice").json()["card"]
        assert phone.post(f"{card_path(card)}/answer", json={"showing": 1}).is_success
        newcomer.post("/api/me/devices", json={"code": linked["recovery"]}).raise_for_status()
        assert newcomer.game_ids() == {view["id"] for view in people[0]["views"]}


def test_an_alert_that_waited_is_sent_with_the_same_key(stored, people, tmp_path):
    with PushService() as service:
        endpoint = service.new_endpoint()
        endpoint.site_key = json.loads(people[0]["linked"]["replies"]["/api/push"])["public_key"]
        keys = endpoint.subscription["keys"]
        # The stand-in that was subscribed is gone, so this one takes its place.
        with closing(sqlite3.connect(stored.removeprefix("sqlite:///"))) as database, database:
            database.execute(
                "UPDATE push_subscriptions"
                " SET endpoint = ?, service = ?, p256dh = ?, auth = ?, renewed_at = ?",
                (endpoint.url, service.origin, keys["p256dh"], keys["auth"], time.time()),
            )
            (game,) = database.execute("SELECT game_id FROM alerts WHERE kind = 'turn'").fetchone()
            database.execute(
                "UPDATE alerts SET first_due_at = :now, due_at = :now, held_until = 0",
                {"now": time.time()},
            )
        with ForkedServer(tmp_path, stored, env=allowing(service)):
            assert endpoint.next()["tag"] == game
