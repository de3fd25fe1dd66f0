"""Backword over HTTP: races, secrets, time limits, and people who drop out."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from threading import Barrier

import pytest

from tests.support.api import HERE, INVITE, Player, computer, pushed, refusal
from tests.support.backword import WAIT, deal, guess, lay
from tests.support.rigging import age

WORDS = ("SKOLEN", "HUSET", "BLÅBÆR")


@pytest.fixture
def people(server):
    with ExitStack() as stack:
        yield [stack.enter_context(Player(server)) for _ in WORDS]


def seated(people, *others, **options):
    view = people[0].create("backword", HERE, *[INVITE] * (len(people) - 1), *others, **options)
    for number, person in enumerate(people[1:]):
        person.join(view, f"Gæst {number}")
    return view


def guessing(server, people, words=WORDS, **options):
    """Each person's view once all have laid, and the first card of the first word is up."""
    game = {"id": deal(server, seated(people, **options)["id"], *words)}
    for person, word in zip(people, words, strict=True):
        person.act(person.view(game), lay(word))
    return [person.view(game) for person in people]


def scores(view):
    return [player["score"] for player in view["players"]]


def path(view, tail=""):
    return f"/api/games/{view['id']}{tail}"


def at_once(*calls):
    barrier = Barrier(len(calls))

    def when_all_are_ready(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(when_all_are_ready, calls))


@pytest.mark.parametrize("attempt", range(3))
def test_two_right_guesses_at_once_score_once(server, people, attempt):
    views = guessing(server, people)
    replies = at_once(
        lambda: people[1].submit(views[1], guess("skolen")),
        lambda: people[2].submit(views[2], guess("SKOLEN")),
    )
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    after = people[0].view(views[0])
    assert scores(after) == [1, *(5 * reply.is_success for reply in replies)]
    assert [event["type"] for event in after["events"]].count("guess") == 1


@pytest.mark.parametrize("keys", [("a", "a"), ("a", "b")])
def test_a_guess_sent_twice_spends_one_token(server, people, keys):
    view = guessing(server, people)[1]
    at_once(*(lambda k=key: people[1].submit(view, guess("STOLEN"), key=k) for key in keys))
    assert people[1].view(view)["tokens"] == [5, 4, 5]


def test_a_wait_sent_twice_turns_one_card_though_the_computer_answers_at_once(server, people):
    anna = people[0]
    view = anna.create("backword", HERE, computer(), youngest=1)
    game = {"id": deal(server, view["id"], "SOL", "SKOLEN", laid=[1])}
    view = anna.act(anna.view(game), lay("SOL"))
    replies = at_once(lambda: anna.submit(view, WAIT), lambda: anna.submit(view, WAIT))
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    assert anna.view(view)["word"]["turned"] == "EN"


@pytest.mark.parametrize(
    ("seat", "action", "reason", "message"),
    [
        (0, guess("SKOLEN"), "own_word", "dit eget ord"),
        (1, guess("SOLEN"), "wrong_length", "6 bogstaver"),
        (1, guess("SKOLER"), "contradicts_cards", "ender på N"),
        (1, guess("<b>EEN"), "not_letters", "A til Å"),
        (1, lay("HUS"), "already_laid", "allerede lagt"),
        (1, {"type": "vote", "accept": True}, "no_vote", "stemme"),
    ],
)
def test_a_refusal_is_danish_and_costs_nothing(server, people, seat, action, reason, message):
    view = guessing(server, people)[seat]
    reply = people[seat].submit(view, action)
    assert reply.is_client_error
    assert reply.json()["reason"] == reason
    assert message in reply.json()["message"]
    assert people[seat].view(view)["version"] == view["version"]


def test_the_preview_warns_of_a_spelling_that_may_still_be_laid(server, people):
    anna = people[0]
    view = anna.view({"id": deal(server, seated(people)["id"], *WORDS)})
    good, bad = (anna.post(path(view, "/preview"), json={"word": w}).json() for w in ("sol", "lsk"))
    assert (good["legal"], bad["legal"], bad["reason"]) == (True, False, "not_a_word")
    assert "mangler Æ og Ø" in anna.submit(view, lay("sæø")).json()["message"]
    assert anna.act(view, lay("lsk"))["own_word"] == "LSK"


def test_one_screen_shows_no_hand_unasked_and_waits_for_all_its_seats(server, people):
    screen = people[0]
    view = screen.create("backword", HERE, HERE, HERE)
    game = {"id": deal(server, view["id"], *WORDS, laid=[1, 2])}
    screen.act(screen.view(game, seat=0), lay("SKOLEN"))
    view = screen.view(game)
    assert not any(word in json.dumps(view, ensure_ascii=False) for word in WORDS)
    assert refusal(screen.submit(view, guess("SKOLEN")))[1] == "seat_needed"
    assert screen.act(view, WAIT)["word"]["turned"] == "EN"


def test_the_clock_finishes_the_letter_for_those_who_stay_silent(server, people):
    view = guessing(server, people, seconds=30)[0]
    assert 30 < view["seconds_left"] < 33
    with people[0].live(view) as socket:
        age(server, view["id"], 33)
        assert pushed(socket, lambda new: new["step"] > view["step"])["word"]["turned"] == "EN"


def test_a_vote_that_nobody_answers_accepts_the_word(server, people):
    views = guessing(server, people, ("NSKLO", *WORDS[1:]))
    view = people[1].act(views[1], guess("NSKLO"))
    assert (view["phase"], view["waiting_for"]) == ("voting", [1, 2])
    with people[1].live(view) as socket:
        age(server, view["id"], 61)
        assert scores(pushed(socket, lambda new: new["phase"] == "guessing")) == [1, 4, 0]


def test_a_silent_seat_goes_to_a_computer_after_a_minute_and_back_to_its_owner(server, people):
    views = guessing(server, people)
    people[1].act(views[1], guess("STOLEN"))
    drop = path(views[0], "/seats/1/drop")
    assert refusal(people[0].post(drop))[1] == "too_early_to_drop"
    age(server, views[0]["id"], 61)
    view = people[0].post(drop).json()
    assert (view["players"][1]["stand_in"], view["waiting_for"]) == (True, [2])
    back = people[1].post(path(view, "/seats/1/reclaim")).json()
    assert (back["hand"], back["tokens"][1], back["waiting_for"]) == ("HUSET", 4, [1, 2])


def test_the_game_outlives_its_creator_and_nobody_gains_by_the_leaving(server, people):
    views = guessing(server, people, youngest=1)
    people[0].delete(path(views[0])).raise_for_status()
    view = people[2].view(views[2])
    assert (view["status"], view["waiting_for"], scores(view)) == ("playing", [2], [0, 0, 0])
    assert scores(people[2].act(view, guess("HUSET"))) == [0, 1, 4]


def test_the_youngest_keeps_that_place_when_the_lobby_closes_up(people):
    anna, bo, carl = people
    view = anna.create("backword", HERE, *[INVITE] * 4)
    bo.join(view, "Bo")
    carl.join(view, "Carl")
    anna.put(path(view, "/options"), json={"youngest": 2}).raise_for_status()
    bo.delete(path(view)).raise_for_status()
    view = anna.post(path(view, "/start")).json()
    assert view["players"][view["options"]["youngest"]]["name"] == "Carl"


def secrets_in(text, hands_and_words):
    """Those that a reply spells out, forwards or backwards, as a string of its own."""
    strings = set(re.findall(r"[A-ZÆØÅ]{4,}", json.dumps(json.loads(text), ensure_ascii=False)))
    return {secret for secret in hands_and_words if strings & {secret, secret[::-1]}}


@pytest.mark.slow
def test_no_reply_push_or_error_of_a_whole_game_holds_anothers_hand_or_word(people):
    chance, spy, people = Random(0), people[0], people[:2]
    view = spy.view(seated(people, computer("hard"), hand_size=12))
    with spy.live(view) as socket:
        while view["status"] == "playing":
            views = [person.view(view) for person in people]
            heard = [
                json.dumps(views[0]),
                json.dumps(pushed(socket, lambda new, now=view: new["version"] == now["version"])),
                spy.submit(views[0], guess("Å")).text,
                spy.get(path(view), params={"seat": 1}).text,
                spy.get(path(view, "/hint"), params={"seat": 1}).text,
                spy.post(path(view, "/preview"), json={"word": "Å" * 9}).text,
            ]
            secrets = {other[field] for other in views[1:] for field in ("hand", "own_word")}
            revealed = {event["word"] for event in view["events"] if event["type"] == "reveal"}
            hidden = secrets - revealed - {None}
            assert secrets_in(json.dumps(views[1]), hidden)
            assert not any(secrets_in(text, hidden) for text in heard)
            seat = chance.choice(view["waiting_for"])
            view = people[seat].act(views[seat], any_answer(views[seat], chance))


def any_answer(view, chance):
    if view["phase"] == "laying":
        return lay("".join(chance.sample(view["hand"], 8)))
    return WAIT if view["phase"] == "guessing" else {"type": "vote", "accept": True}
