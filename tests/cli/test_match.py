import re

import pytest

from ordspil.cli.tournament import Tally
from ordspil.ordkamp import gcg
from ordspil.words import builtin
from tests.support.cli import ordspil


def result(*arguments):
    (item,) = ordspil("match", *arguments, "--json").items
    assert item.pop("cpu_seconds") >= 0
    return item


@pytest.fixture(scope="module")
def short_words(tmp_path_factory):
    path = tmp_path_factory.mktemp("match") / "words.txt"
    path.write_text("\n".join(builtin().words(common_only=True, max_length=3)), encoding="utf-8")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    "pair", ["ordkamp hard greedy", "ordkamp hard medium", "backword hard easy"]
)
def test_the_same_seed_gives_the_same_games_at_any_number_of_jobs(pair, short_words):
    match = [*pair.split(), "--games", 9, "--words", short_words]
    alone = result(*match, "--seed", 5)
    assert alone["games"] == sum(alone["wins"]) + alone["draws"] == 9
    assert result(*match, "--seed", 5, "--jobs", 2) == alone
    assert result(*match, "--seed", 6) != alone


@pytest.mark.parametrize("game", ["ordkamp", "backword"])
def test_results_come_in_the_order_of_the_levels(game):
    forward = result(game, "hard", "easy", "--games", 6)
    backward = result(game, "easy", "hard", "--games", 6)
    assert forward["wins"][0] > forward["wins"][1]
    assert forward["wins"] == backward["wins"][::-1]
    assert forward["mean_score"] == backward["mean_score"][::-1]


@pytest.mark.parametrize("levels", [("equity", "greedy"), ("medium", "master")])
def test_records_show_the_levels_swapping_seats_on_one_bag(levels, tmp_path):
    match = ["ordkamp", *levels, "--games", 4, "--seconds", 0]
    summary = result(*match, "--gcg", tmp_path / "new")
    assert summary == result(*match)

    paths = sorted((tmp_path / "new").iterdir())
    records = [gcg.read(path.read_text("utf-8")) for path in paths]
    assert [record.names for record in records] == [levels, levels[::-1]] * 2
    racks = [[entry.rack for entry in record.entries[:2]] for record in records]
    assert racks[0] == racks[1] != racks[2] == racks[3]

    totals = [ordspil("replay", path, "--json").items[0]["totals"] for path in paths]
    own = sum(total[number % 2] for number, total in enumerate(totals))
    assert own / 4 == summary["mean_score"][0]


def test_equal_levels_get_a_new_bag_for_every_game(tmp_path):
    result("ordkamp", "hard", "hard", "--games", 2, "--gcg", tmp_path)
    first, second = (gcg.read(path.read_text("utf-8")) for path in tmp_path.iterdir())
    assert first.entries[0].rack != second.entries[0].rack


def test_people_get_a_table_with_the_interval():
    out = ordspil("match", "ordkamp", "hard", "easy", "--games", 4).out
    assert re.search(r"hard\W+4\W+100.0%\W+51.0% to 100.0%", out)


def test_the_interval_is_wilsons_with_a_draw_as_half_a_win():
    tally = Tally(wins=[80, 181], points=[0, 0], games=263, draws=2)
    assert tally.interval(0) == pytest.approx((0.2553, 0.3662), abs=0.0001)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("skak easy easy", "skak"),
        ("ordkamp easy expert", "no level 'expert'; choose from easy, medium, hard, rung-1"),
        ("backword easy master", "backword has no level 'master'"),
        ("ordkamp easy", "needs 2 levels, not 1"),
        ("ordkamp easy easy easy", "needs 2 levels, not 3"),
        ("backword easy", "needs 2 to 5 levels"),
        ("ordkamp easy easy --games 0", "--games"),
        ("ordkamp easy easy --games many", "--games"),
        ("ordkamp easy easy --jobs 0", "--jobs"),
        ("ordkamp easy easy --seconds -1", "--seconds"),
        ("ordkamp easy easy --seconds nan", "--seconds"),
        ("ordkamp easy easy --words missing.txt", "missing.txt"),
        ("ordkamp easy easy --gcg taken", "taken: cannot be made a folder"),
        ("backword easy easy --gcg games", "only for ordkamp"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").touch()
    ordspil("match", *arguments.split()).assert_refused(cause)
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_a_record_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "game-1.gcg").mkdir()
    outcome = ordspil("match", "ordkamp", "hard", "hard", "--games", 1, "--gcg", tmp_path)
    outcome.assert_refused("game-1.gcg")


@pytest.mark.parametrize("pair", ["ordkamp hard hard", "ordkamp easy master", "backword easy hard"])
def test_a_list_with_hardly_a_word_still_gives_whole_games(pair, tmp_path):
    (tmp_path / "words.txt").write_text("en\nnet\n")
    match = [*pair.split(), "--games", 2, "--seconds", 0.03, "--words", tmp_path / "words.txt"]
    assert result(*match)["games"] == 2


def test_a_list_with_which_nobody_can_win_at_backword_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("ordspil.backword.game.LAST_ROUND", 30)
    (tmp_path / "words.txt").write_text("en\n")
    outcome = ordspil("match", "backword", "hard", "hard", "--words", tmp_path / "words.txt")
    outcome.assert_refused("too few words")
