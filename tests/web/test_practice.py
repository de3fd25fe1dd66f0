from datetime import date, timedelta

from tests.support.api import refusal
from tests.support.practice import WEAK_MOVES, card_path, collected, miss_a_move
from tests.support.puzzles import clear_of_midnight


def test_cards_need_no_opened_review_follow_a_link_and_go_with_erased_data(server, anna, bo):
    miss_a_move(server, anna)
    assert anna.get("/api/practice").json()["games_waiting"] == 1
    card = collected(anna)["card"]
    assert (card["played"]["word"], card["answer"], card["reason"]) == ("ER", None, None)
    path, body = f"{card_path(card)}/tries", {"showing": 1, "tiles": WEAK_MOVES[0]}
    assert refusal(bo.post(path, json=body)) == (404, "no_such_card")

    anna.link(bo)
    assert anna.post(path, json=body).json() == bo.post(path, json=body).json()
    assert len(bo.get("/api/practice").json()["card"]["tries"]) == 1
    assert refusal(bo.post(path, json={**body, "showing": 2})) == (409, "stale_card")

    bo.delete("/api/me")
    assert collected(anna)["games_searched"] == collected(anna)["due"] == 0
    assert refusal(anna.post(path, json=body)) == (404, "no_such_card")


def test_a_card_that_cannot_exist_is_refused(anna):
    for card in ("a%00/0", f"a/{10**30}", "a/-1"):
        reply = anna.post(f"/api/practice/cards/{card}/answer", json={"showing": 1})
        assert refusal(reply) == (422, "malformed_request")


def test_tomorrows_puzzle_is_not_given_out(anna):
    clear_of_midnight(anna)
    today = date.fromisoformat(anna.get("/api/puzzles").json()["today"])
    assert refusal(anna.get(f"/api/puzzles/{today + timedelta(1)}")) == (404, "no_such_puzzle")
