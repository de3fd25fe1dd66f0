"""Whatever is linked, removed and deleted, each browser has what is its player's and no more.

A model says who is who. After each step, every browser's games, seats, racks and messages are
asked for from a real server, and must be the model's.
"""

from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random

import pytest

from tests.support.api import RESIGN, Player, game_between
from tests.support.forked import ForkedServer

BROWSERS = 4
STEPS = 45


@dataclass
class Game:
    id: str
    owners: list
    """The person in each seat, or None once they have left."""
    racks: list
    over: bool = False
    messages: list = field(default_factory=list)


class World:
    """A person is any object, and is the same as another if they are linked."""

    def __init__(self, browsers, chance):
        self.person = {browser: object() for browser in browsers}
        self.games = []
        self.recovery_codes = []
        self.chance = chance
        self.messages_checked = 0

    def two(self):
        return self.chance.sample(list(self.person), 2)

    def seats(self, browser, game):
        return [seat for seat, owner in enumerate(game.owners) if owner is self.person[browser]]

    def a_seat(self):
        held = [(b, g, seat) for b in self.person for g in self.games for seat in self.seats(b, g)]
        return self.chance.choice(held) if held else (None, None, None)

    def play(self):
        host, guest = self.two()
        if self.person[host] is not self.person[guest]:
            view = game_between(host, guest)
            racks = [view["rack"], guest.view(view)["rack"]]
            self.games.append(Game(view["id"], [self.person[host], self.person[guest]], racks))

    def resign(self):
        browser, game, seat = self.a_seat()
        if game and not game.over:
            browser.act(browser.view(vars(game), seat=seat), RESIGN)
            game.over = True

    def say(self):
        browser, game, _ = self.a_seat()
        if game:
            text = str(self.chance.random())
            browser.say(vars(game), text).raise_for_status()
            game.messages.append((self.seats(browser, game)[0], text))

    def link(self):
        owner, browser = self.two()
        self._joined(self.person[owner], browser, owner.link(browser))

    def write_down(self):
        browser, _ = self.two()
        kept = [each for each in self.recovery_codes if each[1] is not self.person[browser]]
        replaced = [[code, None] for code, p in self.recovery_codes if p is self.person[browser]]
        code = browser.post("/api/me/recovery").json()["code"]
        self.recovery_codes = [*kept, *replaced, [code, self.person[browser]]]

    def recover(self):
        if self.recovery_codes:
            (code, person), (browser, _) = self.chance.choice(self.recovery_codes), self.two()
            reply = browser.post("/api/me/devices", json={"code": code})
            if person is None:
                assert reply.status_code == 404
            else:
                self._joined(person, browser, reply)

    def remove(self):
        asking, removed = self.chance.choices(list(self.person), k=2)
        devices = removed.get("/api/me").json()["devices"]
        (device,) = (each["id"] for each in devices if each["current"])
        is_own = self.person[asking] is self.person[removed]
        assert asking.delete(f"/api/me/devices/{device}").status_code == (204 if is_own else 404)
        if is_own:
            self.person[removed] = object()

    def delete(self):
        browser, _ = self.two()
        browser.delete("/api/me").raise_for_status()
        gone = self.person[browser]
        for game in self.games:
            game.over |= gone in game.owners
            game.messages = [each for each in game.messages if game.owners[each[0]] is not gone]
        self._replace(gone, None)
        self.person = {each: person or object() for each, person in self.person.items()}

    def check(self):
        for browser, person in self.person.items():
            assert browser.game_ids() == {g.id for g in self.games if self.seats(browser, g)}
            devices = browser.get("/api/me").json()["devices"]
            assert len(devices) == list(self.person.values()).count(person)
            for game in self.games:
                self._check_game(browser, game)

    def _check_game(self, browser, game):
        seats = self.seats(browser, game)
        for seat in (0, 1):
            reply = browser.get(f"/api/games/{game.id}", params={"seat": seat})
            assert reply.json().get("rack") == (game.racks[seat] if seat in seats else None)
        if seats:
            assert browser.heard(vars(game)) == game.messages
            self.messages_checked += len(game.messages)
        else:
            assert browser.get(f"/api/games/{game.id}/messages").status_code == 404

    def _joined(self, person, browser, reply):
        pair = {person, self.person[browser]}
        are_opponents = any(set(game.owners) == pair and not game.over for game in self.games)
        assert reply.status_code == (409 if are_opponents else 200)
        if not are_opponents:
            self._replace(self.person[browser], person)

    def _replace(self, old, new):
        self.person = {each: new if p is old else p for each, p in self.person.items()}
        self.recovery_codes = [[code, new if p is old else p] for code, p in self.recovery_codes]
        for game in self.games:
            game.owners = [new if owner is old else owner for owner in game.owners]


STEP_WEIGHTS = {
    World.play: 3,
    World.resign: 2,
    World.say: 4,
    World.link: 4,
    World.write_down: 2,
    World.recover: 2,
    World.remove: 4,
    World.delete: 1,
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.release)])
def test_nobody_has_a_seat_a_rack_or_a_message_that_is_not_theirs(tmp_path, database_url, seed):
    chance = Random(f"{seed} {database_url[:6]}")
    with ForkedServer(tmp_path, database_url) as server, ExitStack() as open_browsers:
        world = World(
            [open_browsers.enter_context(Player(server)) for _ in range(BROWSERS)], chance
        )
        for step in chance.choices(list(STEP_WEIGHTS), list(STEP_WEIGHTS.values()), k=STEPS):
            step(world)
            world.check()
    assert world.messages_checked
