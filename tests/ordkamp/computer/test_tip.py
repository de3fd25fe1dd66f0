from dataclasses import replace

import pytest

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.computer import tip
from ordspil.ordkamp.computer.tip import Merit
from ordspil.ordkamp.engine import COMMON, KNOWN
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon
from tests.support.ordkamp import across, board_with, with_unseen

EN = board_with(across(7, 7, "EN"))


def hint(board, rack, *words):
    return tip.hint(Position(standard(), board, rack), Lexicon.of(words), KNOWN)


@pytest.mark.parametrize(
    ("levels", "letters"),
    [([], 2), (["easy"], 2), (["medium"], 2), (["rung-8"], 3), (["hard"], 3), (["master"], 3)],
)
def test_tip_uses_common_words_up_to_mellem_and_known_ones_above(levels, letters):
    words = Lexicon.of(["ÆG", "VÆG", "VÆGJ"], common=["ÆG"], known=["ÆG", "VÆG"])
    position = Position(standard(), Board(), "GJVÆ")
    assert len(tip.hint(position, words, tip.vocabulary_against(levels)).tiles) == letters


def test_tip_lays_a_word_though_an_exchange_is_better():
    position = Position(standard(), EN, "EFFJVVY")
    words = Lexicon.of(["EN", "ENE"])
    assert [tile.letter for tile in tip.hint(position, words, COMMON).tiles] == ["E"]
    assert tip.hint(replace(position, rack="FFJVVY"), words, COMMON) is None


@pytest.mark.parametrize(
    ("board", "rack", "words", "merit"),
    [
        (Board(), "AEKNNOR", ["KANONER"], Merit("bingo")),
        (Board(), "EHSU?", ["HUS", "HUSET"], Merit("keeps", "?")),
        (Board(), "EHSTU", ["HUSET"], Merit("word_bonus", times=2)),
        (Board(), "EHSU", ["HUS"], Merit("letter_bonus", "H", 2)),
        (EN, "EV", ["EN", "ENE"], Merit("score")),
        (EN, "EX", ["ENE", "EX"], Merit("words", times=2)),
    ],
)
def test_tip_says_what_is_good_about_its_play(board, rack, words, merit):
    assert hint(board, rack, *words).merit == merit


def test_tip_says_when_it_ends_the_game():
    given = tip.hint(with_unseen(EN, "E", "V"), Lexicon.of(["EN", "ENE"]), COMMON)
    assert given.merit == Merit("goes_out")
