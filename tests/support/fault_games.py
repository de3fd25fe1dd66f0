"""One game of a fault run: what its people were told, and whether that is what was stored."""

import json
import secrets
from dataclasses import dataclass, field
from itertools import groupby

from sqlalchemy import select

from ordspil.storage.schema import log
from tests.support.bots import next_action
from tests.support.push import Endpoint
from tests.support.waiting import eventually

_ACTIONS = ("play", "exchange", "pass", "lay", "guess", "wait", "vote")
# A time limit can run out between a look and the action.
_TOO_LATE = ("stale_step", "game_over")
# The chance after each action.
_REPEATING, _WRITING, _LINKING = 0.1, 0.2, 0.05


def _new_cookie():
    return secrets.token_hex(32)


@dataclass
class Person:
    cookies: list = field(default_factory=lambda: [_new_cookie()])
    """Of each device. The newest is the one in use."""
    phone: Endpoint | None = None
    owed: dict = field(default_factory=dict)
    """By tag, the alert that must come: how many had come before it, and a test of it."""

    def owe(self, tag, is_it):
        self.owed[tag] = (len(self.phone.delivered), is_it)

    def await_alert(self, tag):
        """Whether one was owed."""
        if tag not in self.owed:
            return False
        first, is_it = self.owed.pop(tag)
        eventually(lambda: any(n["tag"] == tag and is_it(n) for n in self.phone.delivered[first:]))
        return True


class FaultGame:
    """An alert is dropped once it is stale, so nobody goes on before their alert has come."""

    def __init__(self, run, kind, seats, options, chance):
        self._run = run
        self._chance = chance
        self._new_game = {"game": kind, "seats": seats, "options": options, "key": "only"}
        self._people = [Person() for seat in seats if seat["kind"] != "computer"]
        self._actions = []
        """The seat and action of each request that got a 200, in order."""
        self._messages = []
        self._view = None

    def play(self):
        host, *guests = self._people
        self._view = self._ask(host, "games", self._new_game).json()
        self._id = self._view["id"]
        for guest in guests:
            self._ask(guest, "join", {"invite": self._view["invite"], "name": "Bo"})
        for person in self._people if guests else ():
            person.phone = self._run.push.new_endpoint()
            person.phone.site_key = self._ask(person, "push").json()["public_key"]
            self._ask(person, "push/subscriptions", person.phone.subscription)
        while self._take_turn():
            pass
        for person in self._people:
            for tag in list(person.owed):
                self._await_alert(person, tag)
        self._run.count("games finished")

    def check(self, database):
        self._check_log(database)
        for person in self._people:
            said = self._ask(person, f"games/{self._id}/messages").json()["messages"]
            assert [(each["seat"], each["text"]) for each in said] == self._messages
            for device in (Person([cookie]) for cookie in person.cookies):
                assert [g["id"] for g in self._ask(device, "games").json()["games"]] == [self._id]
                if len(person.cookies) > 1:
                    assert len(self._ask(device, "me").json()["devices"]) == len(person.cookies)
            if person.phone and self._view["game"] == "ordkamp":
                sent = [(each["tag"], each["body"]) for each in person.phone.delivered]
                self._run.count("alerts sent again, to replace the first", len(sent) - len({*sent}))

    def _take_turn(self):
        """Whether the game goes on."""

        def asked_of_people():
            view = self._look(0)
            people = [seat for seat in view["waiting_for"] if seat < len(self._people)]
            return (view, people) if people or view["status"] == "over" else None

        view, people = eventually(asked_of_people, pause=0.3)
        if not people:
            return False
        seat = self._chance.choice(people)
        view = self._look(seat) if seat else view
        if seat in view["waiting_for"]:
            self._act(seat, view)
        if len(self._people) > 1 and self._chance.random() < _WRITING:
            self._write(seat)
        if self._chance.random() < _LINKING:
            self._link(self._people[seat])
        return True

    def _look(self, seat):
        """Whichever server is asked, the game must never have gone back."""
        view = self._ask(self._people[seat], f"games/{self._id}?events_from=100000").json()
        assert view["version"] >= self._view["version"]
        self._view = view
        return view

    def _act(self, seat, view):
        person, action = self._people[seat], next_action(view, self._chance)
        if view["game"] == "ordkamp" and person.phone:
            self._await_alert(person, self._id)
            # The other's turn, or the end.
            self._people[1 - seat].owe(self._id, lambda _: True)
        body = {"key": secrets.token_hex(8), "step": view["step"], "action": action}
        route = f"games/{self._id}/actions?events_from={view['events_from']}"
        self._run.await_burst()
        reply = self._run.ask(self._chance, person.cookies[-1], route, body)
        if reply.status_code == 409 and reply.json()["reason"] in _TOO_LATE:
            return
        self._view = reply.raise_for_status().json()
        self._actions.append((seat, action))
        self._run.count("actions")
        self._maybe_repeat(person, route, body)

    def _write(self, seat):
        writer, reader = self._people[seat], self._people[1 - seat]
        text, tag = f"Besked {len(self._messages)}", f"{self._id} chat"
        self._await_alert(reader, tag)
        reader.owe(tag, lambda alert: alert["body"] == text)
        route, body = f"games/{self._id}/messages", {"key": text, "text": text}
        self._run.await_burst()
        self._ask(writer, route, body)
        self._messages.append((seat, text))
        self._run.count("messages")
        self._maybe_repeat(writer, route, body)

    def _link(self, person):
        body, device = {"code": self._ask(person, "me/links", {}).json()["code"]}, Person()
        self._run.await_burst()
        self._ask(device, "me/devices", body)
        person.cookies += device.cookies
        self._run.count("links")
        self._maybe_repeat(device, "me/devices", body)
        assert self._run.ask(self._chance, _new_cookie(), "me/devices", body).status_code == 404

    def _await_alert(self, person, tag):
        self._run.count("alerts awaited", person.await_alert(tag))

    def _maybe_repeat(self, person, route, body):
        """As if the reply had been lost on its way."""
        if self._chance.random() < _REPEATING:
            self._ask(person, route, body)

    def _ask(self, person, route, body=None):
        return self._run.ask(self._chance, person.cookies[-1], route, body).raise_for_status()

    def _check_log(self, database):
        """The people's actions in the log are those acknowledged: all, once each, and in order."""
        with database.read() as connection:
            query = select(log).where(log.c.game_id == self._id).order_by(log.c.version)
            entries = connection.execute(query).all()
        assert [entry.version for entry in entries] == [*range(1, self._view["version"] + 1)]
        events = [event for entry in entries for event in json.loads(entry.events)]
        actions = [event for event in events if event["type"] in _ACTIONS]
        stored = [_gist(each["seat"], each) for each in actions if each["seat"] < len(self._people)]
        assert stored == [_gist(seat, action) for seat, action in self._actions], self._id
        assert events[-1]["type"] == "end"
        if self._view["game"] == "ordkamp":  # No computer has moved twice.
            assert len(list(groupby(each["seat"] for each in actions))) == len(actions)


def _gist(seat, action):
    return seat, action["type"], action.get("word"), sorted(action.get("tiles", []))
