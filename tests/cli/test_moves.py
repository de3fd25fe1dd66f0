import json
from importlib.resources import files

import pytest

from tests.support.cli import ordspil

EMPTY_BOARD = "/".join(["15"] * 15)
OPENING = f"{EMPTY_BOARD} HUSET/ 0/0 0"


@pytest.fixture
def run(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("huset\nlort\n", encoding="utf-8")

    return lambda *arguments, stdin="": ordspil("moves", *arguments, "--words", words, stdin=stdin)


def test_each_position_gets_a_line_with_every_move_rude_ones_too(run):
    _, out, _ = run("-", "--all", "--json", stdin=f"{OPENING}\n{EMPTY_BOARD} LOR?/ 0/0 0\n")
    first, second = (json.loads(line)["moves"] for line in out.splitlines())
    tiles = [[7, 5 + index, letter] for index, letter in enumerate("HUSET")]
    assert {"notation": "8F HUSET", "tiles": tiles, "score": 15, "equity": 15} in first
    assert sum(bool(move["tiles"]) for move in first) == 10
    assert {"8H LORt", "H8 LORt", "-L?", "-"} <= {move["notation"] for move in second}


def test_people_get_the_board_and_the_top_moves(run):
    status, out, _ = run(OPENING, "--top", "2")
    assert status == 0
    assert "[H]" in out
    assert [line.split()[0] for line in out.split("Equity")[1].split("\n") if line] == ["1", "2"]


def test_another_rules_file_changes_the_scores(run, tmp_path):
    rules = files("ordspil.ordkamp").joinpath("ordkamp.toml").read_text(encoding="utf-8")
    path = tmp_path / "rules.toml"
    path.write_text(
        rules.replace("U = { count = 3, points = 3", "U = { count = 3, points = 9"), "utf-8"
    )
    _, out, _ = run(OPENING, "--all", "--json", "--rules", path)
    assert {m["notation"]: m["score"] for m in json.loads(out)["moves"]}["8F HUSET"] == 21


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([f"{EMPTY_BOARD} AAAAAEEE/ 0/0 0"], "8 tiles"),
        ([f"{EMPTY_BOARD} XX/ 0/0 0"], "too many of X"),
        ([f"14/{EMPTY_BOARD[3:]} A/ 0/0 0"], "14 squares"),
        ([OPENING, "--top", "0"], "--top"),
        ([OPENING, "--top", "3", "--all"], "not both"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(run, arguments, cause):
    run(*arguments).assert_refused(cause)
