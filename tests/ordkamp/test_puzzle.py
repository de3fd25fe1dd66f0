from random import Random

import pytest
from pydantic import TypeAdapter

from ordspil.game import NotAWord
from ordspil.ordkamp import puzzle as composing
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import ALL, engine_for
from ordspil.ordkamp.placement import judge, place
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.puzzle import Puzzle, compose
from ordspil.ordkamp.ruleset import ORIGINAL_RULES, standard
from ordspil.words import Lexicon, builtin
from tests.support.ordkamp import across, board_with, down, other_rules

WORDS = Lexicon.of(["HUS", "HUSE", "HUSET", "SE", "SET"])


@pytest.fixture(scope="module")
def puzzles():
    return [compose(builtin(), Random(seed)) for seed in range(12)]


@pytest.fixture
def huset():
    board = board_with(across(7, 7, "HUS"))
    answer = place(standard(), board, across(7, 10, "ET"))
    return Puzzle(board.rows, "ETK", answer, (answer.score, 9, 9, 8))


def readable(puzzle):
    """The rack and every line of the solved board, forwards and backwards."""
    rows = Board(puzzle.board).with_tiles(puzzle.answer.tiles).rows
    text = " ".join([puzzle.rack, *rows, *map("".join, zip(*rows, strict=True))]).upper()
    return f"{text} {text[::-1]}"


def test_the_answer_is_a_common_word_that_clearly_beats_every_other_move(puzzles):
    engine = engine_for(builtin(), standard(), ALL)
    for puzzle in puzzles:
        board = Board(puzzle.board)
        moves = engine.moves(Position(standard(), board, puzzle.rack))
        best, *others = sorted((move.score for move in moves if move.tiles), reverse=True)
        assert puzzle.scores == (best, *others)
        assert puzzle.answer.score == best >= max(30, 1.25 * others[0])
        assert puzzle.answer == judge(
            standard(), board, puzzle.rack, puzzle.answer.tiles, builtin()
        )
        assert all(builtin().is_common(formed.word) for formed in puzzle.answer.words)


def test_puzzles_differ_and_only_some_use_all_seven_tiles(puzzles):
    assert len({puzzle.board for puzzle in puzzles}) == len(puzzles)
    assert 0 < sum(len(puzzle.answer.tiles) == 7 for puzzle in puzzles) < len(puzzles) / 2


def test_no_rude_word_can_be_read_in_any_direction(puzzles):
    for text in map(readable, puzzles):
        assert [word for word in builtin().rude_words if word in text] == []


def test_a_position_is_passed_over_if_a_rude_word_hides_backwards_in_its_answer():
    everyday = list(builtin().words(common_only=True, max_length=5))
    innocent = compose(Lexicon.of(everyday), Random(0))
    hidden = innocent.answer.words[0].word[:0:-1]
    assert hidden not in everyday
    assert hidden in readable(innocent)
    assert hidden not in readable(compose(Lexicon.of(everyday, rude=[hidden]), Random(0)))


def test_a_list_that_gives_no_puzzle_says_so(monkeypatch):
    monkeypatch.setattr(composing, "_MAX_GAMES", 3)
    with pytest.raises(LookupError, match="too few common words"):
        compose(WORDS, Random(1))


def test_a_try_is_told_its_rank_and_how_many_of_its_squares_are_the_answers(huset):
    near, far = huset.judge(across(7, 10, "E"), WORDS), huset.judge(down(8, 9, "E"), WORDS)
    assert (near.score, huset.rank(near), huset.shared_squares(near)) == (9, 2, 1)
    assert (huset.rank(far), huset.shared_squares(far)) == (5, 0)
    assert not huset.is_solved_by(near)
    assert huset.is_solved_by(huset.answer)


def test_the_answer_stands_even_if_the_host_removes_its_word(huset):
    without = WORDS.edited([], ["HUSE", "HUSET"])
    assert huset.judge(huset.answer.tiles, without) == huset.answer
    with pytest.raises(NotAWord):
        huset.judge(across(7, 10, "E"), without)


def test_a_stored_puzzle_is_judged_by_its_own_rules():
    stored, tiles = TypeAdapter(Puzzle), across(6, 6, "HAVE")
    answer = place(other_rules(), Board(), tiles)
    puzzle = Puzzle(Board().rows, "AEHV", answer, (answer.score,), other_rules())
    loaded = stored.validate_json(stored.dump_json(puzzle))
    assert loaded == puzzle
    assert loaded.judge(tiles, builtin()) == answer

    without_rules = stored.dump_json(puzzle, exclude={"rules"})
    assert stored.validate_json(without_rules).rules == ORIGINAL_RULES


def test_a_position_is_passed_over_if_it_shows_a_grim_word(puzzles, monkeypatch):
    word = puzzles[0].answer.words[0].word
    monkeypatch.setattr(composing, "is_grim", word.__eq__)
    assert word not in readable(compose(builtin(), Random(0)))
