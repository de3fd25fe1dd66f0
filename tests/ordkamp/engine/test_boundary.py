"""Compiled code checks no bounds. Whatever is let through to it must get a true answer."""

from dataclasses import replace
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.errors import BadInput
from ordspil.ordkamp import cgp
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.placement import judge
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import read_ruleset, standard
from ordspil.words import ALPHABET, Lexicon, read_word_file
from tests.ordkamp.engine.brute_force import brute_force

pytestmark = pytest.mark.slow

WORDS = Lexicon.of(["AA", "AÅ", "ÅA", "ÅÅÅ", "AÅA", "AAÅÅA", "AÅ" * 4, "A" * 14, "A" * 15])
RULES = replace(standard(), counts=dict.fromkeys(standard().counts, 0) | {"A": 98, "Å": 98, "?": 4})
GOOD_CGP = "15/15/15/15/15/15/15/6AÅa6/15/15/15/15/15/15/14Å AÅ?/AA 12/-3 2 bb 40;"
GOOD_RULES = files("ordspil.ordkamp").joinpath("ordkamp.toml").read_bytes()

scattered_rows = st.text("....AAÅ", min_size=15, max_size=15)
rows = (
    st.sampled_from(["." * 15, "A" * 15, "A" * 7 + "." + "A" * 7, "." * 14 + "Å"]) | scattered_rows
)


def assert_answers_truly(words, position):
    engine = engine_for(words, position.ruleset)
    moves, best = engine.moves(position), engine.best(position)
    assert best in moves
    assert best.equity == moves[0].equity
    for move in moves[:20]:
        if move.tiles:
            played = judge(position.ruleset, position.board, position.rack, move.tiles, words)
            assert played.score == move.score
    return moves


@settings(max_examples=120)
@given(st.lists(rows, min_size=15, max_size=15), st.text("AÅÅ?", max_size=8))
def test_a_board_that_no_game_could_reach_is_refused_or_answered_truly(board_rows, rack):
    try:
        position = Position(RULES, Board(tuple(board_rows)), rack)
    except BadInput:
        return
    moves = assert_answers_truly(WORDS, position)
    if "?" not in rack:
        assert {m.tiles: m.score for m in moves if m.tiles} == brute_force(position, WORDS)


@settings(max_examples=400)
@given(st.integers(0, len(GOOD_CGP)), st.integers(0, 3), st.text("AÅå?/ 0159-") | st.text())
def test_a_damaged_cgp_line_is_refused_or_answered_truly(start, length, damage):
    try:
        position = cgp.parse(GOOD_CGP[:start] + damage + GOOD_CGP[start + length :], RULES)
    except BadInput:
        return
    assert_answers_truly(WORDS, position)


@settings(max_examples=60)
@given(st.lists(st.text(ALPHABET + "aå-é", max_size=17).map(str.encode) | st.binary(max_size=4)))
def test_any_word_file_is_refused_or_played_with(tmp_path_factory, lines):
    path = tmp_path_factory.getbasetemp() / "fuzzed-words.txt"
    path.write_bytes(b"\n".join(lines))
    try:
        words = read_word_file(path).lexicon
    except BadInput:
        return
    moves = assert_answers_truly(words, Position(RULES, Board(), "????AÅA"))
    spelt = {"".join(tile.letter for tile in move.tiles).upper() for move in moves}
    assert spelt >= {word for word in words if len(word) <= 4}


@settings(max_examples=60)
@given(
    st.sampled_from(["4O", "4B", "3O", ".."]),
    st.integers(1, 4),
    st.lists(
        st.sampled_from([-1, 0, 7, 50, 50, 50, 50, 50, 50, 50, 51, 2**31]), min_size=3, max_size=3
    ),
    st.sampled_from([0, 14, 15]),
)
def test_rules_at_and_beyond_their_limits_are_refused_or_played_by(
    tmp_path_factory, bonus, spacing, numbers, start
):
    count, points, bingo = numbers
    board = "\n".join(
        " ".join("4B" if (row + column) % spacing else bonus for column in range(15))
        for row in range(15)
    )
    path = tmp_path_factory.getbasetemp() / "fuzzed-rules.toml"
    path.write_text(
        f"bingo_bonus = {bingo * 10}\nexchange_minimum = 1\nwordless_turn_limit = 6\n"
        f'start = [{start}, {start}]\nboard = """{board}"""\n[tiles]\n'
        f'A = {{ count = {count}, points = {points} }}\n"Å" = {{ count = 20, points = 50 }}\n',
        encoding="utf-8",
    )
    try:
        ruleset = read_ruleset(path)
    except BadInput:
        return
    (game,) = engine_for(WORDS, ruleset).self_play([1], with_turns=True)
    board = Board()
    for turn in game.turns:
        assert_answers_truly(WORDS, Position(ruleset, board, turn.rack))
        board = board.with_tiles(turn.move.tiles)


@settings(max_examples=100)
@given(
    st.integers(0, len(GOOD_RULES)),
    st.integers(0, 2),
    st.text("0149-OB.", max_size=3).map(str.encode) | st.binary(max_size=3),
)
def test_a_damaged_rules_file_is_refused_or_played_by(tmp_path_factory, start, length, damage):
    path = tmp_path_factory.getbasetemp() / "damaged-rules.toml"
    path.write_bytes(GOOD_RULES[:start] + damage + GOOD_RULES[start + length :])
    try:
        position = Position(read_ruleset(path), Board(), "AAÅ?")
    except BadInput:
        return
    assert_answers_truly(WORDS, position)


def test_a_position_under_other_rules_is_refused():
    with pytest.raises(BadInput, match="other rules"):
        engine_for(WORDS, standard()).best(Position(RULES, Board(), "AÅ"))
