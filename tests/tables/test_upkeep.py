"""The jobs that every server runs must take effect once."""

import json
from contextlib import closing

from sqlalchemy import select, update

from ordspil.storage import schema
from ordspil.tables import play, upkeep
from ordspil.tables.slow_computers import SlowComputers
from tests.support.nodes import ANNA, PASS, overtaken
from tests.support.waiting import eventually

DAY = 24 * 60 * 60


def attend(node):
    with closing(SlowComputers(node.tables)) as computers:
        upkeep.attend_due_tables(node.tables, computers)


def on_the_clock(node):
    """Backword, with a card up and a guesser who lets the time run."""
    table = node.create("backword", "here", "here", seconds=30)
    for seat in (0, 1):
        table = node.act(table, {"type": "lay", "word": table.state.hands[seat][:5]}, seat)
    return table


def timeouts(node, table):
    query = select(schema.log.c.events).where(schema.log.c.game_id == table.id)
    with node.database.read() as connection:
        events = [event for text in connection.scalars(query) for event in json.loads(text)]
    return sum(event["type"] == "timeout" for event in events)


def test_a_time_limit_runs_out_on_time_on_a_server_that_never_saw_the_game(one, other):
    table = on_the_clock(one)
    other.now = table.deadline - 0.01
    attend(other)
    assert timeouts(one, table) == 0
    other.now = table.deadline
    attend(other)
    assert timeouts(one, table) == 1
    assert one.store.load(table.id).standing.step == table.standing.step + 1


def test_a_time_limit_that_two_servers_enforce_at_once_runs_out_once(one, other, monkeypatch):
    table = on_the_clock(one)
    one.now = other.now = table.deadline
    monkeypatch.setattr(play, "expire", overtaken(play.expire, lambda: attend(other)))
    attend(one)
    assert timeouts(one, table) == 1


def test_a_long_outage_costs_one_letter_and_not_the_whole_game(one):
    table = on_the_clock(one)
    one.now += DAY
    attend(one)
    attend(one)
    assert timeouts(one, table) == 1


def test_a_slow_computers_turn_is_left_to_its_server_for_a_while_and_then_taken_over(one, other):
    table = one.act(one.create("ordkamp", "here", "master"), PASS)  # And there it crashed.
    other.now += 1
    assert other.store.due(other.now) == []
    other.now += 2
    with closing(SlowComputers(other.tables)) as computers:
        upkeep.attend_due_tables(other.tables, computers)
        eventually(lambda: one.store.load(table.id).standing.waiting_for == (0,))
    assert other.store.due(other.now + DAY) == []


def test_a_damaged_game_holds_up_no_other(one, other, caplog):
    damaged = on_the_clock(one)
    one.now += 1
    sound = on_the_clock(one)
    with one.database.write() as connection:
        spoil = update(schema.log).where(schema.log.c.game_id == damaged.id)
        connection.execute(spoil, {"events": "["})
    other.now += DAY
    attend(other)
    assert timeouts(one, sound) == 1
    assert other.store.due(other.now) == []
    assert "could not be moved on" in caplog.text


def test_only_games_in_which_no_person_acted_are_cleared_and_only_after_30_days(one, other):
    played = one.act(one.create("ordkamp", "here", "easy"), PASS)
    resigned = one.act(one.create("ordkamp", "here", "easy"), {"type": "resign"})
    unplayed = [one.create("ordkamp", "easy", "here"), one.create("backword", "here", "invite")]
    other.now += 30 * DAY - 1
    upkeep.clear_unplayed_tables(other.tables)
    assert len(one.ids_of(ANNA)) == 4
    other.now += 2
    upkeep.clear_unplayed_tables(other.tables)
    assert [one.store.load(table.id) for table in unplayed] == [None, None]
    other.now += 10_000 * DAY
    upkeep.clear_unplayed_tables(other.tables)
    assert set(one.ids_of(ANNA)) == {played.id, resigned.id}
