from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.api import HERE, PASS, Player
from tests.support.cli import ordspil
from tests.support.nodes import Node
from tests.support.postgres import PASSWORD


def test_a_backup_taken_during_play_can_be_restored_into_postgresql(server, postgres, tmp_path):
    file, url = tmp_path / "backup.sqlite3", postgres.new_database()
    with Player(server) as player, ThreadPoolExecutor() as pool:
        game = player.act(player.create("ordkamp", HERE, HERE), PASS, seat=0)
        backup = pool.submit(
            ordspil, "database", "backup", file, "--database", server.database, "--json"
        )
        for _ in range(200):
            if not backup.done():
                player.delete(f"/api/games/{player.create('ordkamp', HERE, HERE)['id']}")
        rack = player.view(game, seat=1)["rack"]
    games = backup.result().items[0]["games"]

    copied = ordspil("database", "copy", file, url)
    assert f"{games:,}  games" in copied.out
    assert PASSWORD[:8] not in copied.out + copied.err
    with closing(Node(url)) as restored:
        table = restored.store.load(game["id"])
    assert (table.version, table.state.racks[1]) == (game["version"], rack)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["copy", "missing.sqlite3", "new.sqlite3"], "there is no database at missing.sqlite3"),
        (["copy", "notes.txt", "new.sqlite3"], "not a database"),
        (["backup", "no/folder.sqlite3", "--database", "sqlite:///notes.txt"], "No such file"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_no_file(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Husk at købe mælk. " * 50, encoding="utf-8")
    ordspil("database", *arguments).assert_refused(cause)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
