from tests.support.api import HERE, PASS, Player, computer, refusal


def game_ids(player):
    return {game["id"] for game in player.get("/api/games").json()["games"]}


def test_a_transfer_adds_games_to_the_other_browser_and_gives_nothing_back(anna, bo):
    laptop, phone = (player.create("ordkamp", HERE, computer()) for player in (anna, bo))
    offer = anna.post("/api/transfers").json()
    assert bo.post("/api/transfers/redeem", json={"code": offer["code"]}).json() == {"games": 1}
    assert (game_ids(anna), game_ids(bo)) == ({laptop["id"]}, {laptop["id"], phone["id"]})
    assert bo.act(laptop, PASS)["events"] == anna.view(laptop)["events"]


def test_a_transfer_works_once(server, anna, bo):
    anna.create("ordkamp", HERE, computer())
    body = {"code": anna.post("/api/transfers").json()["code"]}
    bo.post("/api/transfers/redeem", json=body).raise_for_status()
    with Player(server) as third:
        assert refusal(third.post("/api/transfers/redeem", json=body)) == (404, "unknown_transfer")


def test_deleting_everything_leaves_no_game_no_link_and_no_cookie(server, anna, bo):
    anna.create("ordkamp", HERE, computer())
    body = {"code": anna.post("/api/transfers").json()["code"]}
    with Player(server, cookies=dict(anna.cookies)) as same_secret:
        assert anna.delete("/api/me").status_code == 204
        assert not anna.cookies
        assert game_ids(same_secret) == set()
    assert bo.post("/api/transfers/redeem", json=body).status_code == 404
