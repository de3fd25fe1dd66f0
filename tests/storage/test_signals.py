"""What servers tell each other: which games have changed, and who is present."""

import pytest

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
    other.create("ordkamp", "here", "invite")
    table = one.create("ordkamp", "here", "invite")
    assert eventually(other.signals.receive) == {table.id}


def test_a_player_is_present_while_any_server_has_a_connection(one, other):
    with other.presence.visiting("game", ANNA):
        with one.presence.visiting("game", ANNA), one.presence.visiting("game", BO):
            assert one.presence.publish(one.now) == other.presence.publish(one.now) == {"game"}
            assert other.presence.at("game") == {ANNA, BO}
        assert one.presence.publish(one.now) == {"game"}
        assert one.presence.at("game") == {ANNA}
        other.presence.withdraw()
        assert one.presence.at("game") == set()


def test_a_silent_servers_players_are_away_until_it_is_heard_again(one, other):
    with one.presence.visiting("game", ANNA):
        one.presence.publish(one.now)
        assert other.presence.publish(one.now + 15) == set()
        assert other.presence.publish(one.now + 30) == {"game"}
        assert other.presence.at("game") == set()
        assert one.presence.publish(one.now + 31) == {"game"}
        assert other.presence.at("game") == {ANNA}
