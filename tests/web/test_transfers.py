from tests.support.api import HERE, PASS, Player, computer, game_between, pushed, refusal


def test_a_transfer_adds_games_to_the_other_browser_and_gives_nothing_back(anna, bo):
    laptop, phone = (player.create("ordkamp", HERE, computer()) for player in (anna, bo))
    offer = anna.post("/api/transfers").json()
    assert bo.post("/api/transfers/redeem", json={"code": offer["code"]}).json() == {"games": 1}
    assert (anna.game_ids(), bo.game_ids()) == ({laptop["id"]}, {laptop["id"], phone["id"]})
    assert bo.act(laptop, PASS)["events"] == anna.view(laptop)["events"]


def test_a_transfer_works_once(server, anna, bo):
    anna.create("ordkamp", HERE, computer())
    body = {"code": anna.post("/api/transfers").json()["code"]}
    bo.post("/api/transfers/redeem", json=body).raise_for_status()
    with Player(server) as third:
        assert refusal(third.post("/api/transfers/redeem", json=body)) == (404, "unknown_transfer")


def test_a_transfer_can_be_sent_again_by_the_browser_that_used_it(anna, bo):
    game = anna.create("ordkamp", HERE, computer())
    body = {"code": anna.post("/api/transfers").json()["code"]}
    for _ in range(2):
        assert bo.post("/api/transfers/redeem", json=body).json() == {"games": 1}
    assert bo.view(game)["version"] == game["version"] + 1


def test_a_transfer_reaches_the_takers_open_inbox(anna, bo, new_browser):
    game_between(anna, bo)
    phone = new_browser()
    phone.get("/api/me")
    with phone.socket("/api/me/live") as inbox:
        assert pushed(inbox)["count"] == 0
        code = anna.post("/api/transfers").json()["code"]
        phone.post("/api/transfers/redeem", json={"code": code})
        assert pushed(inbox)["count"] == 1


def test_a_transfer_to_ones_opponent_leaves_the_games_against_them_alone(anna, bo):
    game, alone = game_between(anna, bo), anna.create("ordkamp", HERE, computer())
    body = {"code": anna.post("/api/transfers").json()["code"]}
    assert bo.post("/api/transfers/redeem", json=body).json() == {"games": 1, "left_alone": 1}
    assert (bo.view(game)["seats"], bo.view(alone)["seats"]) == ([1], [0])


def test_browsers_that_share_a_seat_stay_two_players_until_they_are_linked(anna, bo, new_browser):
    game, phone = game_between(anna, bo), new_browser()
    phone.post("/api/transfers/redeem", json={"code": anna.post("/api/transfers").json()["code"]})
    later = anna.create("ordkamp", HERE, computer())
    assert phone.game_ids() == {game["id"]}
    anna.link(phone).raise_for_status()
    assert phone.get("/api/games").json()["total"] == 2
    assert (phone.view(game)["seats"], phone.view(later)["seats"]) == ([0], [0])


def test_deleting_everything_leaves_no_game_no_link_and_no_cookie(server, anna, bo):
    anna.create("ordkamp", HERE, computer())
    body = {"code": anna.post("/api/transfers").json()["code"]}
    with Player(server, cookies=dict(anna.cookies)) as same_secret:
        assert anna.delete("/api/me").status_code == 204
        assert not anna.cookies
        assert same_secret.game_ids() == set()
    assert bo.post("/api/transfers/redeem", json=body).status_code == 404
