from dataclasses import replace

import pytest

from ordspil.errors import BadInput
from ordspil.ordkamp import cgp
from ordspil.ordkamp.ruleset import standard
from tests.support.ordkamp import other_rules, random_board


def line(middle="5HUsET5", rest="ABÆ?/ 12/-3 1"):
    return "/".join(["15"] * 7 + [middle] + ["15"] * 7) + " " + rest


def test_a_position_is_read_with_the_mover_first():
    position = cgp.parse(line(), standard())
    assert position.board.rows[7] == ".....HUsET....."
    assert (position.rack, position.other_rack) == ("ABÆ?", "")
    assert (position.scores, position.wordless) == ((12, -3), 1)
    assert len(position.unseen) == 91


def test_unknown_options_are_passed_over_and_the_bonus_is_written():
    position = cgp.parse(line() + " lex NSF23; gid a b;", standard())
    assert cgp.write(position) == line() + " bb 40;"


@pytest.mark.parametrize("rules", [random_board(2), other_rules()], ids=["board", "everything"])
def test_a_line_carries_its_rules_whatever_the_reader_would_assume(rules):
    position = cgp.parse(line(), rules)
    assumed = replace(standard(), bingo_bonus=1)
    assert cgp.parse(cgp.write(position), assumed) == position


def test_house_rules_are_also_written_as_the_options_that_other_programs_know():
    written = cgp.write(cgp.parse(line(), other_rules()))
    assert all(option in written for option in (" bb 55;", " etl 3;", " mcnz 4;"))


def test_the_options_of_other_programs_do_not_overrule_the_given_rules():
    assert cgp.parse(line() + " bb 40; mcnz 9;", other_rules()).ruleset == other_rules()


def test_a_line_that_is_cut_off_within_a_rule_is_refused():
    whole = cgp.write(cgp.parse(line(), random_board(2)))
    for length in range(whole.index("ordspil-") + len("ordspil-"), len(whole)):
        with pytest.raises(BadInput, match="cut off"):
            cgp.parse(whole[:length], standard())


def test_a_decomposed_å_is_one_square():
    assert cgp.parse(line("7A\u030aL6"), standard()).board.rows[7] == ".......ÅL......"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "four fields"),
        ("15/15 A/ 0/0 0", "2 rows"),
        (line("5HUSET4"), "row 8 has 14 squares"),
        (line("99999999999"), "row 8 has more than 15"),
        (line("5HU#ET5"), "'#'"),
        (line("7ZZ6"), "too many of Z"),
        (line("6abc6"), "too many of the blank"),
        (line(rest="Q/ 0/0 0"), "too many of Q"),
        (line(rest="AEIOUNRS/ 0/0 0"), "8 tiles"),
        (line(rest="A1/ 0/0 0"), "'1'"),
        (line(rest="A 0/0 0"), "racks"),
        (line(rest="A/ x/0 0"), "not a score"),
        (line(rest="A/ 999999999/0 0"), "score is beyond"),
        (line(rest="A/ 0/0 6"), "wordless"),
        (line(rest="A/ 0/0 -1"), "wordless turns is negative"),
        (line() + " ordspil-board ..T/...;", "the board has 2 rows, not 15"),
        (line() + " ordspil-bingo-bonus 501;", "'501' is not a number from 0 to 500"),
        (line() + " ordspil-clock 5;", "'clock' is not a rule"),
        (line() + " ordspil-start 1,1;ordspil-start 2,2;", "start is given twice"),
        ("1" * 5000, "at most 2000"),
    ],
    ids=lambda value: value[-16:],
)
def test_a_broken_line_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        cgp.parse(text, standard())
