"""What servers tell each other: which games have changed, and who is present."""

import pytest

from ordspil.tables.presence import Visit
from tests.support.nodes import ANNA, BO
from tests.support.waiting import eventually


def test_a_server_hears_of_the_changes_that_others_commit_and_of_no_more(one, other):
    def rolled_back():
        with one.database.write() as connection:
            one.signals.send(connection, "never stored")
            raise KeyboardInterrupt

    assert other.signals.receive() is None
    with pytest.raises(KeyboardInterrupt):
        rolled_back()
    other.create("ordkamp", "here", "easy")
    table = one.create("ordkamp", "here", "easy")
    assert eventually(other.signals.receive) == {table.id}


def test_a_player_is_present_while_any_server_has_a_connection(one, other):
    with other.presence.visiting(Visit("game", ANNA.ids)):
        with (
            one.presence.visiting(Visit("game", ANNA.ids)),
            one.presence.visiting(Visit("game", BO.ids)),
        ):
            assert one.presence.publish(one.now) == other.presence.publish(one.now) == {"game"}
            assert other.presence.at("game") == {ANNA.id, BO.id}
        assert one.presence.publish(one.now) == {"game"}
        assert one.presence.at("game") == {ANNA.id}
        other.presence.withdraw()
        assert one.presence.at("game") == set()


def test_a_silent_servers_players_are_away_until_it_is_heard_again(one, other):
    with one.presence.visiting(Visit("game", ANNA.ids)):
        one.presence.publish(one.now)
        assert other.presence.publish(one.now + 15) == set()
        assert other.presence.publish(one.now + 30) == {"game"}
        assert other.presence.at("game") == set()
        assert one.presence.publish(one.now + 31) == {"game"}
        assert other.presence.at("game") == {ANNA.id}


def test_a_change_between_people_reaches_every_server_under_each_players_id(one, other):
    assert one.signals.receive() is other.signals.receive() is None
    table = one.create("ordkamp", "here", "invite")
    for node in (one, other):
        eventually(lambda node=node: f"{ANNA.id}/{table.id}" in node.signals.receive())


def test_more_topics_than_one_notification_holds_all_arrive(one):
    one.signals.receive()
    topics, heard = {f"{number:032}" for number in range(1000)}, set()
    with one.database.write() as connection:
        one.signals.broadcast(connection, topics)
    eventually(lambda: heard.update(one.signals.receive()) or heard == topics)


def test_a_player_is_looking_while_any_of_their_pages_is_in_sight(one, other):
    hidden, shown = Visit("game", ANNA.ids, looking=False), Visit("game", ANNA.ids)
    with one.presence.visiting(hidden), one.presence.visiting(shown):
        for looking in (True, False):
            one.presence.update(shown, ANNA.ids, looking=looking)
            one.presence.publish(one.now)
            assert one.presence.is_looking_here("game", ANNA) == looking
            assert other.presence.may_be_looking_elsewhere("game", ANNA, one.now) == looking
            assert other.presence.at("game") == ANNA.ids
