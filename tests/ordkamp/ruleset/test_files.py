from importlib.resources import files

import pytest

from ordspil.errors import BadInput
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.placement import place
from ordspil.ordkamp.ruleset import read_ruleset, standard
from tests.support.ordkamp import across

TEXT = files("ordspil.ordkamp").joinpath("ordkamp.toml").read_text(encoding="utf-8")


def read(folder, text, encoding="utf-8"):
    path = folder / "rules.toml"
    path.write_bytes(text.encode(encoding))
    return read_ruleset(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    assert read(tmp_path, TEXT.replace("\n", "\r\n"), encoding) == standard()


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u2009", " \u200b", "\ufeff "])
def test_spaces_from_a_web_page_are_read_as_spaces(tmp_path, space):
    assert read(tmp_path, TEXT.replace(" ", space)) == standard()


def test_another_board_can_have_a_centre_that_multiplies(tmp_path):
    rules = read(tmp_path, TEXT.replace("2O .. 2B .. .. .. 2B", "2O .. 2B .. 2O .. 2B"))
    assert place(rules, Board(), across(7, 5, "HUSET")).score == 30


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bingo_bonus = 40", "", "bingo_bonus: Field required"),
        ("bingo_bonus = 40", "bingo_bonus = ", "line 3"),
        ("bingo_bonus = 40", "bingo_bonus = 99999999999", "bingo_bonus"),
        ('"Ordkamp"', "“Ordkamp”", "line 2.*left double quotation mark"),
        ("[7, 7]", "[7, 15]", "start"),
        (".. .. 3O .. 2B", ".. 3O .. 2B", "row 1 of the board has 14 squares"),
        ("3O", "9X", "unknown square '9X'"),
        ("..", "4O", "multiplies by more than"),
        ("X = ", "CH = ", "'CH' is not one of the 29 letters"),
        ("X = ", "a = ", "A is listed twice"),
        ("count = 2, points = 0", "count = 9, points = 0", "at most 4 blanks"),
        ("count = 7", "count = -7", "tiles.A.count"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, TEXT.replace(old, new))


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(BadInput, match="No such file"):
        read_ruleset(tmp_path / "none.toml")
