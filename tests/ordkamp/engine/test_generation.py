from dataclasses import replace

import pytest

from ordspil.ordkamp.board import Board, Tile
from ordspil.ordkamp.engine import ALL, COMMON, KNOWN, POLITE, engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon
from tests.ordkamp.engine.brute_force import brute_force
from tests.ordkamp.engine.positions import made_up_game, positions_of_game
from tests.support.ordkamp import across


def plays(engine, position):
    return [move for move in engine.moves(position) if move.tiles]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_the_engine_lists_each_play_that_the_rules_allow_once_with_its_score(seed):
    words, ruleset = made_up_game(seed)
    vocabulary = (ALL, POLITE, KNOWN, COMMON)[seed % 4]
    marks = {"common_only": vocabulary == COMMON, "known_only": vocabulary == KNOWN}
    allowed = set(words.words(**marks, polite_only=vocabulary != ALL))
    engine = engine_for(words, ruleset, vocabulary)
    game = [p for p in positions_of_game(engine_for(words, ruleset), seed) if p.rack.count("?") < 2]
    for position in game[::4]:
        listed = sorted((move.tiles, move.score) for move in plays(engine, position))
        assert listed == sorted(brute_force(position, allowed).items())


@pytest.mark.parametrize(("word", "column", "score"), [("HUSET", 5, 15), ("KANONER", 3, 62)])
def test_the_worked_examples_of_the_rules_score_as_published(word, column, score):
    engine = engine_for(Lexicon.of([word]), standard())
    scores = {m.tiles: m.score for m in plays(engine, Position(standard(), Board(), word))}
    assert scores[across(7, column, word)] == score


@pytest.mark.parametrize(
    ("rack", "spellings"), [("AN?", {"aNA", "ANa"}), ("A??", {"anA", "Ana"}), ("???", {"ana"})]
)
def test_a_blank_is_tried_in_each_place_where_its_letter_is_needed(rack, spellings):
    ruleset = replace(standard(), counts=standard().counts | {"?": 3})
    found = plays(engine_for(Lexicon.of(["ANA"]), ruleset), Position(ruleset, Board(), rack))
    assert {"".join(tile.letter for tile in move.tiles) for move in found} == spellings


def test_a_polite_engine_forms_no_rude_cross_word_but_may_extend_one_that_is_there():
    words = Lexicon.of(["LO", "LOR", "LORT", "LORTE", "TE"], rude=["LORT"])
    position = Position(standard(), Board().with_tiles(across(7, 7, "LOR")), "TE")
    hooked = (Tile(7, 10, "T"), Tile(8, 10, "E"))
    assert hooked in [move.tiles for move in plays(engine_for(words, standard()), position)]

    polite = engine_for(words, standard(), POLITE)
    assert [move.tiles for move in plays(polite, position)] == [across(7, 10, "TE")]
    rude_board = Position(standard(), Board().with_tiles(across(7, 7, "LORT")), "E")
    assert across(7, 11, "E") in [move.tiles for move in plays(polite, rude_board)]


@pytest.mark.parametrize(("bag", "exchanges"), [(7, {"", "A", "B", "AA", "AB", "AAB"}), (6, {""})])
def test_each_exchange_is_listed_once_and_only_while_the_bag_holds_seven(bag, exchanges):
    counts = dict.fromkeys(standard().counts, 0) | {"A": 2, "B": 1, "E": 7 + bag}
    ruleset = replace(standard(), counts=counts)
    engine, position = engine_for(Lexicon.of(["EE"]), ruleset), Position(ruleset, Board(), "ABA")
    assert sorted(move.exchanged for move in engine.moves(position)) == sorted(exchanges)
    assert bool(engine.best(position, greedy=True).exchanged) == (bag == 7)


def test_the_top_moves_are_the_first_of_all_moves_by_falling_equity():
    engine = engine_for(*made_up_game(1))
    position = next(positions_of_game(engine, 1))
    moves = engine.moves(position)
    assert [move.equity for move in moves] == sorted((move.equity for move in moves), reverse=True)
    assert engine.moves(position, top=5) == moves[:5]
