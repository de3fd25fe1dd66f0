from ordspil.players import chat
from tests.support.nodes import ANNA


def test_a_table_keeps_its_newest_messages(one, monkeypatch):
    monkeypatch.setattr(chat, "KEPT_MESSAGES", 3)
    messages = chat.Chat(one.database, one.signals, one.tables)
    quiet, busy = (one.create("ordkamp", "here", "invite") for _ in range(2))
    for table, text in zip([quiet, *[busy] * 5], "abcdef", strict=True):
        messages.post(table.id, ANNA, None, text, text)
    kept = [[each.text for each in messages.read(t.id, ANNA).messages] for t in (quiet, busy)]
    assert kept == [["a"], ["d", "e", "f"]]
