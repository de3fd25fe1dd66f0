"""Two servers that change one game, on each kind of database."""

from contextlib import closing
from itertools import product
from random import Random

import pytest

from ordspil.ids import Player
from ordspil.storage import schema
from ordspil.storage.database import Conflict
from ordspil.tables import bulk, lobby, play, refusals
from ordspil.tables.games import GAMES
from tests.support.nodes import ANNA, BO, CILLE, PASS, Node, acting, overtaken


def allow(table):
    """Refuses no rematch."""


def lay(table, seat):
    return {"type": "lay", "word": table.state.hands[seat][:3]}


@pytest.mark.parametrize("game", ["ordkamp", "backword"])
def test_a_game_loads_as_it_was_stored_by_whole_log_or_by_the_news(one, other, database_url, game):
    chance = Random(0)

    def as_a_computer_would(table, context):
        view = table.game.view(table.state, 0)
        action = table.game.choose(view, "medium", context, 0)
        if getattr(action, "type", None) == "guess":  # It may repeat a guess that is masked.
            action = table.game.actions.validate_python({"type": "wait"})
        return play.take_action(table, 0, action, context)

    table = one.create(game, "here", "hard")
    while table.status == "playing":
        table = chance.choice([one, other]).tables.change(table.id, as_a_computer_would)
        assert one.store.load(table.id) == table
    with closing(Node(database_url)) as newcomer:
        assert newcomer.store.load(table.id) == other.store.load(table.id) == table


def test_the_loser_of_a_race_is_refused_if_the_step_has_moved_on(one, other):
    table = one.create("ordkamp", "here", "here")
    resigning = acting(table, {"type": "resign"}, key="another")
    with pytest.raises(refusals.StaleStep):
        one.tables.change(table.id, overtaken(resigning, lambda: other.act(table, PASS)))
    assert [event.type for event in one.store.load(table.id).state.history] == ["deal", "pass"]


def test_the_loser_of_a_race_is_judged_again_if_the_step_stands(one, other):
    table = one.create("backword", "here", "here", "here")
    laying = overtaken(acting(table, lay(table, 0)), lambda: other.act(table, lay(table, 1), 1))
    after = one.tables.change(table.id, laying)
    assert after.standing.waiting_for == (2,)
    assert after.version == table.version + 2


def test_an_action_that_reaches_two_servers_at_once_is_taken_once(one, other):
    table = one.create("ordkamp", "here", "easy")
    twice = overtaken(acting(table, PASS), lambda: other.act(table, PASS))
    assert one.tables.change(table.id, twice) == other.store.load(table.id)
    assert one.count(schema.log) == 2


def test_two_guests_cannot_both_have_the_last_seat(one, other):
    table = one.create("ordkamp", "here", "invite")

    def joining(player):
        return lambda table, context: lobby.join(table, player, player.id, context)

    race = overtaken(joining(CILLE), lambda: other.tables.change(table.id, joining(BO)))
    with pytest.raises(refusals.TableStarted):
        one.tables.change(table.id, race)
    assert (one.ids_of(BO), one.ids_of(CILLE)) == ([table.id], [])


def test_a_rematch_asked_of_two_servers_at_once_is_one_game(one, other, monkeypatch):
    table = one.act(one.create("ordkamp", "here", "easy"), {"type": "resign"})
    first = []
    rematch = overtaken(
        lobby.rematch, lambda: first.append(other.tables.rematch(table.id, ANNA, allow))
    )
    monkeypatch.setattr(lobby, "rematch", rematch)
    assert one.tables.rematch(table.id, ANNA, allow).id == first[0].id
    assert one.count(schema.games) == 2


def test_a_move_does_not_bring_back_a_game_that_was_deleted_meanwhile(one, other):
    table = one.create("ordkamp", "here", "easy")
    race = overtaken(acting(table, PASS), lambda: other.tables.leave(table.id, ANNA))
    with pytest.raises(refusals.NoSuchGame):
        one.tables.change(table.id, race)
    assert [one.count(each) for each in (schema.games, schema.log, schema.holders)] == [0, 0, 0]


def test_a_game_that_has_changed_is_not_deleted_on_old_grounds(one, other):
    table = one.create("ordkamp", "here", "invite")
    other.tables.change(table.id, lambda table, context: lobby.join(table, BO, "Bo", context))
    with pytest.raises(Conflict):
        one.store.delete(table)
    assert one.store.load(table.id).holders == {ANNA.id, BO.id}


def test_the_list_is_a_players_own_games_the_last_changed_first(one):
    first, second = one.create("ordkamp", "here", "easy"), one.create("backword", "here", "invite")
    for older, newer, change in [
        (second, first, acting(first, PASS)),
        (first, second, lambda table, context: lobby.join(table, BO, "Bo", context)),
    ]:
        one.now += 1
        one.tables.change(newer.id, change)
        assert one.ids_of(ANNA) == [newer.id, older.id]
    page, total = one.lists.page(ANNA, None, None, offset=1, limit=1)
    assert ([game.id for game in page], total) == ([first.id], 2)
    assert one.ids_of(BO) == [second.id]


def test_the_last_finished_games_are_sought_among_a_limited_number(one):
    finished = []
    for _ in range(3):
        one.now += 1
        finished.append(one.act(one.create("ordkamp", "here", "easy"), {"type": "resign"}).id)
    one.create("ordkamp", "here", "easy")
    assert [each.id for each in one.lists.last_finished(ANNA, "ordkamp", 2)] == finished[:0:-1]
    assert one.lists.last_finished(ANNA, "backword", 2) == []


def test_every_page_of_a_list_is_a_slice_of_the_whole_whatever_is_finished_or_shared(one):
    chance = Random(1)
    for _ in range(14):
        one.now += chance.randrange(2)
        table = one.create(chance.choice(["ordkamp", "ordkamp", "backword"]), "here", "easy")
        if table.game.name == "ordkamp" and chance.random() < 0.8:
            one.act(table, {"type": "resign"})
    with one.database.write() as connection:
        bulk.share_seats(connection, ANNA, BO, one.now)
    for player in (ANNA, BO, CILLE):
        one.tables.create(GAMES["backword"], player, [lobby.SeatRequest("here")] * 2, {})
    both = Player(ANNA.id, ANNA.ids | BO.ids | CILLE.ids)
    for player, game, over in product((BO, both), (None, "ordkamp"), (None, True, False)):
        whole = [
            each
            for each in one.lists.all(player)
            if game in (None, each.game) and over in (None, each.status == "over")
        ]
        assert whole == sorted(whole, key=lambda each: (-each.updated_at, each.id))
        for offset in (0, 3, 9):
            page = one.lists.page(player, game, over, offset, 3)
            assert page == (whole[offset : offset + 3], len(whole))
