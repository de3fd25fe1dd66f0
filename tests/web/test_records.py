"""The record of a game, and who gets it when."""

from ordspil.ordkamp import gcg
from ordspil.ordkamp.ruleset import in_order, standard
from tests.support.api import HERE, INVITE, PASS, computer, refusal

RESIGN = {"type": "resign"}


def test_a_finished_game_is_downloaded_with_its_moves_and_totals(anna):
    view = anna.create("ordkamp", {**HERE, "name": "Åse Ørn"}, computer("hard"))
    tiles = anna.get(f"/api/games/{view['id']}/hint").json()["tiles"]
    view = anna.act(anna.act(view, {"type": "play", "tiles": tiles}), RESIGN)

    reply = anna.get(f"/api/games/{view['id']}/gcg")
    assert reply.headers["content-type"] == "text/plain; charset=utf-8"
    assert reply.headers["content-disposition"].endswith(f'"ordkamp-{view["id"]}.gcg"')
    game = gcg.replay(gcg.read(reply.text), standard())
    assert game.names == tuple(player["name"] for player in view["players"])
    assert game.board.rows == tuple(view["board"])
    assert game.totals == tuple(player["score"] for player in view["players"])


def test_six_wordless_turns_put_both_deductions_in_the_record(anna):
    view = anna.create("ordkamp", {**HERE, "name": "A"}, {**HERE, "name": "B"})
    racks = [in_order(anna.view(view, seat=seat)["rack"]) for seat in (0, 1)]
    while view["status"] == "playing":
        view = anna.act(view, PASS, seat=view["to_move"])

    lines = anna.get(f"/api/games/{view['id']}/gcg").text.splitlines()
    assert lines[-2:] == [
        f">{name}: {rack} ({rack}) -{standard().value(rack)} -{standard().value(rack)}"
        for name, rack in zip("AB", racks, strict=True)
    ]


def test_there_is_no_record_before_the_end_nor_for_a_stranger(anna, bo):
    view = anna.create("ordkamp", {**HERE, "name": "Anna"}, INVITE)
    path = f"/api/games/{view['id']}/gcg"
    assert refusal(anna.get(path)) == (409, "not_over")
    assert refusal(bo.get(path)) == (404, "no_such_game")
    view = bo.join(view, "Bo")
    assert refusal(anna.get(path)) == refusal(bo.get(path)) == (409, "not_over")
    bo.act(view, RESIGN)
    assert anna.get(path).text == bo.get(path).raise_for_status().text


def test_backword_has_no_record(anna):
    view = anna.create("backword", HERE, computer())
    assert refusal(anna.get(f"/api/games/{view['id']}/gcg")) == (404, "no_such_game")
