from ordspil.players.data import PlayerData
from ordspil.players.devices import Devices
from ordspil.tables import lobby
from tests.support.nodes import ANNA, BO


def test_a_rematch_that_begins_during_a_deletion_is_left_too(one, monkeypatch):
    invited = one.create("ordkamp", "here", "invite")
    playing = one.tables.change(
        invited.id, lambda table, context: lobby.join(table, BO, "Bo", context)
    )
    over = one.act(playing, {"type": "resign"})
    leave = one.tables.leave

    def leave_after_a_rematch(game_id, player):
        if game_id == over.id:
            one.tables.rematch(over.id, BO, lambda table: None)
        leave(game_id, player)

    monkeypatch.setattr(one.tables, "leave", leave_after_a_rematch)
    devices = Devices(one.database, one.signals, lambda topics: None)
    PlayerData(devices, one.tables, one.lists).delete(ANNA)
    assert (one.ids_of(ANNA), len(one.ids_of(BO))) == ([], 2)
