"""Every route gives what /openapi.json says that it gives."""

import pytest

from tests.support.analysis import ENDING
from tests.support.api import HERE, INVITE, Player, challenge, computer, game_between
from tests.support.autoplay import play_to_the_end
from tests.support.described import Description
from tests.support.forked import ForkedServer
from tests.support.ordkamp import across
from tests.support.practice import PLAYED, card_path, collected, miss_a_move
from tests.support.push import PushService, allowing
from tests.support.puzzles import best_tries, clear_of_midnight
from tests.support.rigging import age

pytestmark = pytest.mark.slow


def use_ordkamp(anna, bo):
    game = anna.create("ordkamp", HERE, INVITE, hints=True, board="random")
    path = f"/api/games/{game['id']}"
    anna.get(f"{path}/qr")
    for player in (anna, bo):
        player.get(f"/api/invites/{game['invite']}")
    bo.join(game, "Bo")
    hint = anna.get(f"{path}/hint").json()
    for tiles in (hint.get("tiles", []), across(0, 0, "Q")):
        anna.post(f"{path}/preview", json={"tiles": tiles})
    anna.act(anna.view(game), {"type": "exchange", "letters": anna.view(game)["rack"][0]})
    bo.act(bo.view(game), {"type": "pass"})
    play_to_the_end(game, anna, bo)
    turn = next(t for t in anna.get(f"{path}/review").json()["turns"] if t["played"]["tiles"])
    anna.post("/api/attempts", json={"cgp": turn["cgp"], "tiles": turn["played"]["tiles"]})
    anna.post("/api/records/review", content=anna.get(f"{path}/gcg").content)
    anna.post(f"{path}/rematch")
    anna.create("ordkamp", HERE, HERE)
    bo.delete(path)


def use_analysis(anna):
    ending = {"cgp": ENDING}
    (shown,) = anna.post("/api/analysis/line", json=ending).json()["positions"]
    anna.post("/api/analysis/setup", json=shown | {"racks": ["ET", ""]})
    anna.post("/api/analysis/move", json=ending | {"tiles": across(7, 10, "ET")})
    for tail in ("", "/ending"):
        anna.post(f"/api/analysis{tail}", json=ending)


def use_backword(server, anna, bo):
    game = anna.create("backword", HERE, INVITE, INVITE)
    path = f"/api/games/{game['id']}"
    bo.get(f"/api/invites/{game['invite']}")
    bo.join(game, "Bo")
    anna.put(f"{path}/options", json={"seconds": 3600.0, "paced": True})
    anna.post(f"{path}/seats", json=computer("hard"))
    anna.delete(f"{path}/seats/3")
    anna.post(f"{path}/start")
    anna.post(f"{path}/preview", json={"word": anna.view(game)["hand"][:2]})
    for send in (anna.put, bo.delete):
        send(f"{path}/pause")
    for tail in ("typing", "next"):
        anna.post(f"{path}/{tail}", json={"step": 1})
    age(server, game["id"], 120)
    anna.post(f"{path}/seats/1/drop")
    for send in (anna.put, anna.delete):
        send(f"{path}/seats/1/invitation")
    bo.post(f"{path}/seats/1/reclaim")
    play_to_the_end(anna.create("backword", HERE, computer("hard")), anna)
    anna.create("backword", HERE, HERE)


def use_people(anna, bo):
    game = game_between(anna, bo)
    anna.say(game, "Flot ord!")
    bo.heard(game)
    bo.post(f"/api/games/{game['id']}/reactions", json={"face": "wow"})
    opponent = anna.opponents()["Bo"]
    challenged = anna.create("ordkamp", HERE, challenge(opponent))
    for path in ("/api/games", "/api/me/inbox"):
        bo.get(path)
    bo.patch(f"/api/games/{game['id']}/messages", json={"muted": True})
    bo.post(f"/api/invites/{challenged['invite']}/decline")
    for send in (anna.put, anna.delete):
        send(f"/api/opponents/{opponent['id']}/block")


def use_devices(anna, service):
    service.subscribe(anna)
    anna.delete("/api/push/subscriptions")
    anna.patch("/api/me", json={"name": "Anna", "settings": {"level": "hard"}})
    anna.post("/api/me/devices/preview", json=anna.post("/api/me/recovery").json())
    anna.link(anna)
    anna.delete(f"/api/me/devices/{anna.get('/api/me').json()['devices'][0]['id']}")


def use_practice(server, anna):
    miss_a_move(server, anna)
    path = card_path(collected(anna)["card"])
    for tail, body in (("tries", {"tiles": PLAYED}), ("hints", {"hints": 2}), ("answer", {})):
        anna.post(f"{path}/{tail}", json={"showing": 1, **body})


def use_the_rest(anna, bo):
    clear_of_midnight(anna)
    puzzle = anna.get("/api/puzzle").json()
    for tiles in reversed(best_tries(puzzle)[:2]):
        anna.post("/api/puzzle/tries", json={"day": puzzle["day"], "tiles": tiles})
    extra = anna.get(f"/api/puzzles/{anna.get('/api/puzzles').json()['next_extra']}").json()
    anna.post(f"/api/puzzles/{extra['number']}/tries", json={"tiles": best_tries(extra)[0]})
    for drill in ("two-letter-words", "anagrams"):
        anna.get(f"/api/drills/{drill}")
    for path in ("check?word=huset", "letters?query=hus", "pattern?query=h?s", "lists?query=2"):
        anna.get(f"/api/words/{path}")
    anna.post("/api/words/suggestions", json={"word": "blørf"})
    for path in ("/api/games", "/api/statistics", "/api/climbs/ordkamp", "/healthz"):
        anna.get(path)
    bo.post("/api/transfers/redeem", json={"code": anna.post("/api/transfers").json()["code"]})
    anna.delete("/api/me")


def test_every_route_replies_as_it_is_described(tmp_path):
    with (
        PushService() as service,
        ForkedServer(tmp_path, env=allowing(service)) as own_server,
        Player(own_server) as anna,
        Player(own_server) as bo,
    ):
        description = Description(anna.get("/openapi.json").json())
        anna.event_hooks = bo.event_hooks = {"response": [description.check]}
        use_practice(own_server, anna)
        use_ordkamp(anna, bo)
        use_analysis(anna)
        use_backword(own_server, anna, bo)
        use_people(anna, bo)
        use_the_rest(anna, bo)
        use_devices(anna, service)
    assert description.unanswered == set()
