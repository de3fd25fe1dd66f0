"""The house rule that lets people play TV and PC, from the invitation to the rematch."""

import pytest

from ordspil.words import builtin, is_playable
from ordspil.words.letter_words import LETTER_WORDS
from tests.support.api import HERE, INVITE, computer, refusal
from tests.support.autoplay import play_to_the_end, play_until
from tests.support.ordkamp import across
from tests.support.rigging import rig

TV = {"type": "play", "tiles": across(7, 7, "TV")}


@pytest.fixture
def dealt(server, anna):
    def game(opponent, **options):
        view = anna.create("ordkamp", HERE, opponent, **options)
        racks = ["TVPCKGE", "AEINRST"]
        rigged = rig(server, view["id"], lambda log: [log[0], log[1] | {"racks": racks}])
        return anna.view({"id": rigged}, seat=0)

    return game


def test_every_letter_word_can_be_laid_and_none_is_rude():
    assert {"TV", "PC", "CD", "WC", "DNA"} <= set(LETTER_WORDS)
    assert [word for word in LETTER_WORDS if not is_playable(word) or builtin().is_rude(word)] == []


def test_it_is_off_by_default_and_the_refusal_names_it(anna, dealt):
    game = dealt(HERE)
    assert (game["options"]["letter_words"], game["rules"]["letter_words"]) == (False, False)
    preview = anna.post(f"/api/games/{game['id']}/preview?seat=0", json=TV).json()
    for reply in (preview, anna.submit(game, TV).json()):
        assert reply["details"] == {"words": ["TV"], "why_not": {"TV": "abbreviation"}}
        assert "husregel Bogstavord" in reply["message"]


def test_it_lets_in_letter_words_in_both_directions_and_no_other_abbreviation(anna, dealt):
    game = dealt(HERE, letter_words=True)
    assert anna.post(f"/api/games/{game['id']}/preview?seat=0", json=TV).json()["score"] == 4
    kg = {"type": "play", "tiles": across(7, 7, "KG")}
    assert refusal(anna.submit(game, kg))[1] == "not_a_word"

    anna.act(game, TV)
    crossing = anna.act(anna.view(game, seat=1), {"type": "play", "tiles": across(6, 6, "SI")})
    assert [each["word"] for each in crossing["events"][-1]["words"]] == ["SI", "IT"]


def test_an_invited_friend_is_told(anna, bo):
    lobby = anna.create("ordkamp", HERE, INVITE, letter_words=True)
    assert bo.get(f"/api/invites/{lobby['invite']}").json()["options"]["letter_words"]
    assert bo.join(lobby, "Bo")["rules"]["letter_words"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
def test_tip_and_the_computers_play_around_a_letter_word_with_listed_words(anna, dealt, level):
    game = anna.act(dealt(computer(level), letter_words=True), TV)
    _tv, *later = play_until(lambda view: len(view["events"]) >= 4, game, anna)["events"]
    formed = [each["word"] for event in later for each in event.get("words", ())]
    assert formed
    assert [word for word in formed if word not in builtin()] == []


@pytest.mark.slow
def test_the_record_the_review_and_the_rematch_keep_it(anna, bo, dealt):
    game = play_to_the_end(anna.act(dealt(computer("hard"), letter_words=True), TV), anna)
    path = f"/api/games/{game['id']}"
    record = anna.get(f"{path}/gcg").text
    assert "#description ordspil-rule letter-words on\n" in record

    for review in (anna.get(f"{path}/review"), bo.post("/api/records/review", content=record)):
        first = review.json()["turns"][0]
        assert (review.json()["totals"], first["played"]["word"]) == (game["scores"], "TV")
        attempt = bo.post("/api/attempts", json={"cgp": first["cgp"], "tiles": TV["tiles"]})
        assert attempt.json()["option"] == first["played"]

    broken = bo.post("/api/records/review", content=record.replace("words on", "words ja"))
    assert "hverken on eller off" in broken.json()["message"]
    assert anna.post(f"{path}/rematch").json()["rules"]["letter_words"]
