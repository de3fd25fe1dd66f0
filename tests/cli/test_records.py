"""`ordspil replay` and `ordspil review`."""

import json
from importlib.resources import files

import pytest

from ordspil.ordkamp import cgp, gcg
from ordspil.ordkamp.placement import place
from tests.support.cli import ordspil
from tests.support.ordkamp import across, board_with, endgame_at, random_board
from tests.support.random_games import random_game
from tests.support.records import GAME, GAME_FILE, changed, first_lines, record

RULES = files("ordspil.ordkamp").joinpath("ordkamp.toml").read_text(encoding="utf-8")
both_commands = pytest.mark.parametrize("command", ["replay", "review"])


@pytest.fixture
def saved(tmp_path):
    def save(content, name="game.gcg"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def test_replay_lists_each_play_with_its_line_and_the_files_totals():
    (reply,) = ordspil("replay", GAME_FILE, "--json").items
    assert reply["plays"][1] == {"line": 5, "recorded": 148, "computed": 148}
    assert (len(reply["plays"]), reply["totals"]) == (26, [343, 642])


def test_replay_exits_1_if_a_score_differs_and_names_the_first_line(saved):
    path = saved(changed("+32 54", "+33 55").replace("+39 311", "+1 311"))
    status, out, err = ordspil("replay", path, "--json")
    assert status == 1
    assert [p["line"] for p in json.loads(out)["plays"] if p["recorded"] != p["computed"]] == [
        6,
        11,
    ]
    assert "line 6: the record gives 33 points and the rules in use give 32" in err
    assert ordspil("replay", path).out.count("differs") == 2
    ordspil("review", path).assert_refused("line 6: the record gives 33 points")


def test_a_game_with_other_tiles_and_a_multiplying_centre_fits_only_its_own_rules(saved):
    rules = RULES.replace("2B .. .. .. 2B .. 2O", "2B .. 2O .. 2B .. 2O")
    rules = saved(rules + "Q = { count = 1, points = 9 }\n", "rules.toml")
    # The centre doubles the first word, and not the one that runs through it.
    path = saved(record(">Anna: AEQRSTU 8G QUA +26 26", ">Bo: DEEHLNS H7 H.S +8 8"))
    (reply,) = ordspil("replay", path, "--rules", rules, "--json").items
    assert [play["computed"] for play in reply["plays"]] == [26, 8]
    (report,) = ordspil("review", path, "--quick", "--rules", rules, "--json").items
    assert all(
        rated["option"]["score"] % 2 == 0 for rated in report["turns"][0]["verdict"]["options"]
    )

    status, _, err = ordspil("replay", path)
    assert status == 1
    assert "line 3: the record gives 26 points" in err


@pytest.fixture
def on_random_board(saved):
    state = list(random_game(1, random_board(1)))[6]
    return state, saved(gcg.write(state, ("Anna", "Bo")))


def test_a_record_of_a_random_board_needs_no_other_file(on_random_board):
    state, path = on_random_board
    (reply,) = ordspil("replay", path, "--json").items
    assert reply["plays"]
    assert reply["totals"] == list(state.scores)

    (report,) = ordspil("review", path, "--quick", "--json").items
    assert report["rules"]["squares"] == [list(row) for row in state.ruleset.squares]

    turn = report["turns"][-1]
    (listed,) = ordspil("moves", turn["cgp"], "--all", "--json").items
    scores = {move["notation"]: move["score"] for move in listed["moves"]}
    for rated in turn["verdict"]["options"]:
        assert scores[rated["option"]["notation"]] == rated["option"]["score"]


def test_an_endgame_is_solved_by_the_rules_that_its_line_states(saved):
    board = board_with(across(7, 7, "HUS"), across(0, 0, "ANANASSER"))
    position = endgame_at(board, "ET", "Z", squares=random_board(1).squares)
    words = saved("hus\nhuset\n", "words.txt")
    (reply,) = ordspil("endgame", cgp.write(position), "--words", words, "--json").items
    score = place(position.ruleset, position.board, across(7, 10, "ET")).score
    assert (reply["line"][0]["score"], reply["spread"]) == (score, score + 2 * 10)


def test_the_board_that_is_drawn_is_the_records(saved):
    rules = random_board(1)
    path = saved(gcg.write(next(random_game(1, rules)), ("Anna", "Bo")))
    rows = [row.split()[1:] for row in ordspil("replay", path).out.splitlines()[1:16]]
    assert tuple(tuple(square.strip("·*") for square in row) for row in rows) == rules.squares


def test_stated_rules_overrule_a_rules_file_and_say_so(on_random_board, saved):
    _, path = on_random_board
    rules = saved(RULES.replace("points = 1 }", "points = 9 }"), "rules.toml")
    status, out, err = ordspil("replay", path, "--rules", rules, "--json")
    assert (status, out) == (0, ordspil("replay", path, "--json").out)
    assert "rules.toml is not used: the record states other rules" in err

    line = ordspil("review", path, "--quick", "--json").items[0]["turns"][0]["cgp"]
    status, out, err = ordspil("moves", line, "--rules", rules, "--json")
    assert (status, out) == (0, ordspil("moves", line, "--json").out)
    assert "rules.toml is not used: the position states other rules" in err


def test_review_prints_each_turn_beside_the_best_move(saved):
    status, out, _ = ordspil("review", saved(first_lines(16)), "--quick")
    assert status == 0
    (row,) = (line.split() for line in out.splitlines() if "IIMNSTU" in line)
    assert row[:-1] == ["16", "Anna", "IIMNSTU", "14C", "MINUT", "25", "14A", "MINUITS", "79"]
    assert row[-1].startswith("!")
    assert "Anna: total 246" in out
    assert "Line 16: 14A MINUITS 79 scores 54 more (" in out
    assert "The game is unfinished." in out


def test_review_simulates_unless_it_is_to_be_quick(saved):
    path = saved(record("#description Bo resigned", ">Anna: BEGGIKS 8H KIGGES +22 22"))
    for flags, method in (([], "simulation"), (["--quick"], "equity")):
        (report,) = ordspil("review", path, "--json", *flags).items
        assert report["turns"][0]["verdict"]["method"] == method
    assert "Anna won: Bo resigned." in ordspil("review", path).out


def test_review_suggests_from_the_words_asked_for(saved):
    path = saved(record(">Anna: IIMNSTU - +0 0"))

    def words(*flags):
        (report,) = ordspil("review", path, "--json", *flags).items
        return {rated["option"]["word"] for rated in report["turns"][0]["verdict"]["options"]}

    assert "MINUITS" in words() - words("--common")
    assert words("--words", saved("mus\nhus\n", "words.txt")) == {"MUS", ""}


@both_commands
def test_a_name_is_printed_as_text(command, saved):
    text = first_lines(4).replace("Anna Anna", "Anna [b]:cat:\x1b[2J")
    status, out, _ = ordspil(command, saved(text))
    assert status == 0
    assert "[b]:cat: [2J" in out
    assert "\x1b" not in out


@both_commands
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (changed("2J PAL.", "2Z PAL."), "game.gcg: line 6: '2Z' is not a square"),
        (GAME + "#note " + "x" * 1_000_000, "larger than the limit of 1,000,000 bytes"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"", "not a GCG record"),
    ],
    ids=["broken", "too large", "a picture", "empty"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(command, content, cause, saved):
    ordspil(command, saved(content)).assert_refused(cause)


@both_commands
def test_a_missing_file_is_refused(command, tmp_path):
    ordspil(command, tmp_path / "none.gcg").assert_refused("none.gcg: No such file")
