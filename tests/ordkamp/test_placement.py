from collections import Counter

import pytest

from ordspil.game import NotAWord
from ordspil.ordkamp import refusals
from ordspil.ordkamp.board import Board, Tile
from ordspil.ordkamp.notation import write_move
from ordspil.ordkamp.placement import ScoredWord, judge, place
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon
from tests.support.ordkamp import across, board_with, down

RULES = standard()
HUSET = board_with(across(7, 5, "HUSET"))


def score(board, tiles):
    return place(RULES, board, tiles).score


def test_the_equipment_is_as_published():
    assert len(RULES.tiles) == 100
    assert RULES.counts["?"] == 2
    assert RULES.counts["Q"] == RULES.counts["W"] == 0
    bonuses = Counter(square for row in RULES.squares for square in row if square)
    assert bonuses == {"2B": 24, "3B": 16, "2O": 16, "3O": 8}
    assert RULES.squares[7][7] == ""


def test_huset_scores_15():
    assert score(Board(), across(7, 5, "HUSET")) == 15


def test_kanoner_scores_62():
    assert score(Board(), across(7, 3, "KANONER")) == 62


def test_a_triple_letter_square_triples_its_letter():
    # K on the 3B at row 4, column 4.
    assert score(board_with(across(4, 5, "AT")), across(4, 4, "K")) == 6 + 1 + 1


def test_two_word_bonuses_multiply_together():
    # Row 1 has 2O in columns 5 and 9.
    assert score(board_with(across(1, 7, "S")), across(1, 5, "HU.ET")) == 10 * 2 * 2


def test_a_bonus_counts_in_the_cross_word_too():
    # S on the 2O at row 7, column 11 ends HUSET and starts SØ.
    play = place(RULES, board_with(across(7, 6, "HUSET")), down(7, 11, "SØ"))
    assert play.words == (ScoredWord("SØ", 12), ScoredWord("HUSETS", 22))
    assert play.score == 34


def test_a_bonus_that_is_covered_counts_no_more():
    assert score(HUSET, across(7, 10, "S")) == 4 + 3 + 1 + 1 + 1 + 1


def test_a_blank_scores_nothing_but_still_takes_a_word_bonus():
    assert score(Board(), across(7, 5, "hUSET")) == 7
    assert score(Board(), across(7, 3, "kANON")) == 5 * 2 + 2


def test_a_seven_letter_word_made_with_six_tiles_earns_no_bonus():
    assert score(board_with(down(7, 7, "NU")), across(7, 3, "KANO.ER")) == 22


def test_one_tile_can_form_two_words():
    board = board_with(across(7, 6, "SE"), down(5, 8, "KA"))
    words = place(RULES, board, [Tile(7, 8, "T")]).words
    assert [formed.word for formed in words] == ["SET", "KAT"]


@pytest.mark.parametrize(
    ("board", "tiles", "refusal"),
    [
        (Board(), (), refusals.NoTiles),
        (Board(), across(7, 7, "I"), refusals.TooShort),
        (Board(), across(6, 6, "SE"), refusals.MissesStar),
        (Board(), across(7, 7, "S.E"), refusals.GapInWord),
        (Board(), across(7, 7, "S") + across(8, 8, "E"), refusals.NotInLine),
        (Board(), across(7, 7, "S") + across(7, 7, "E"), refusals.SquareTaken),
        (Board(), across(7, 7, "S?"), refusals.NotALetter),
        (Board(), (Tile(7, 7, "S"), Tile(7, 8, "ab")), refusals.NotALetter),
        (HUSET, across(7, 9, "S"), refusals.SquareTaken),
        (HUSET, across(7, 14, "SE"), refusals.OffTheBoard),
        (HUSET, across(-1, 0, "SE"), refusals.OffTheBoard),
        (HUSET, across(0, 0, "SE"), refusals.NotConnected),
        (HUSET, across(0, 0, "S"), refusals.NotConnected),
        (HUSET, across(8, 10, "SE"), refusals.NotConnected),
    ],
)
def test_tiles_that_do_not_fit_are_refused_with_the_cause(board, tiles, refusal):
    with pytest.raises(refusal):
        place(RULES, board, tiles)


def test_every_unknown_word_is_named():
    with pytest.raises(NotAWord) as refused:
        judge(RULES, HUSET, "ÅXE", across(8, 5, "ÅXE"), Lexicon.of(["HUSET", "SE"]))
    assert refused.value.words == ("ÅXE", "HÅ", "UX")


def test_the_missing_tiles_are_named():
    with pytest.raises(refusals.NotOnRack) as refused:
        judge(RULES, Board(), "HUSE", across(7, 5, "HUsETS"), Lexicon.of(["HUSETS"]))
    assert refused.value.letters == "?T"


def test_a_blank_can_be_a_letter_that_has_no_tile():
    assert judge(RULES, Board(), "?EB", across(7, 7, "wEB"), Lexicon.of(["WEB"])).score == 7


def test_notation_gives_the_row_first_across_and_the_column_first_down():
    assert write_move(Board(), across(7, 3, "KANONeR")) == "8D KANONeR"
    assert write_move(HUSET, down(6, 7, "I.")) == "H7 I."
    assert write_move(HUSET, (), "AB?") == "-AB?"
    assert write_move(HUSET, ()) == "-"
