from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

import pytest

from ordspil.game import Context
from ordspil.ordkamp import computer, match
from ordspil.ordkamp.actions import Exchange, Pass, Play
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.computer import tip
from ordspil.ordkamp.computer.rungs import LADDER
from ordspil.ordkamp.engine import COMMON, KNOWN, engine_for
from ordspil.ordkamp.events import Exchanged, Passed, Played
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.ordkamp.state import apply, initial
from ordspil.ordkamp.view import view
from ordspil.words import Lexicon, builtin
from tests.support.ordkamp import across, board_with, with_unseen

pytestmark = pytest.mark.slow

# Mester stops by itself in the small positions here, so this is only spent if something is wrong.
AMPLE = 120


def choice(level, position, words, seed=0):
    return computer.choose(position, level, Context(words, Random(seed)), AMPLE)


def turns(game):
    """Each turn of a finished game, with the position that its player saw."""
    state = initial(game.ruleset)
    for event in game.history:
        if isinstance(event, Played | Exchanged | Passed):
            yield view(state, event.seat).position(), event
        state = apply(state, event)


@cache
def games(*levels):
    return [match.play(levels, builtin(), standard(), seed, 0) for seed in range(10)]


def plays(levels, seat):
    every = (event for game in games(*levels) for event in game.history)
    return [event for event in every if isinstance(event, Played) and event.seat == seat]


@pytest.mark.parametrize("levels", [("easy", "medium"), ("medium", "hard")])
def test_each_level_outscores_the_one_below_by_far(levels):
    assert mean(game.scores[1] - game.scores[0] for game in games(*levels)) > 100


@pytest.mark.parametrize("seat", [0, 1])
def test_let_and_mellem_form_only_common_words(seat):
    formed = {formed.word for play in plays(("easy", "medium"), seat) for formed in play.words}
    assert len(formed) > 100
    assert all(map(builtin().is_common, formed))


def test_svaer_forms_known_words_and_equity_any():
    known, every = (
        {formed.word for play in plays(("hard", "equity"), seat) for formed in play.words}
        for seat in (0, 1)
    )
    assert all(map(builtin().is_known, known))
    assert not all(map(builtin().is_common, known))
    assert not all(map(builtin().is_known, every))


@pytest.mark.parametrize("alias", ["easy", "medium", "hard"])
def test_a_named_level_plays_as_its_rung(alias):
    levels = LADDER.rung(alias).level, "easy"
    assert match.play(levels, builtin(), standard(), 1, 0) == games(alias, "easy")[1]


@pytest.mark.parametrize("level", [rung.level for rung in LADDER.rungs[:-1]])
def test_no_rung_eases_off_when_it_leads(level):
    position = Position(standard(), board_with(across(7, 5, "HUSET")), "AEKLMRØ")
    ahead = replace(position, scores=(400, 0))
    for seed in range(5):
        assert choice(level, ahead, builtin(), seed) == choice(level, position, builtin(), seed)


@pytest.mark.parametrize("level", [rung.level for rung in LADDER.rungs[:-3]])
def test_a_rung_finds_the_only_play_however_hard_it_is_to_see(level):
    position = Position(standard(), board_with(across(7, 7, "EN")), "GLDER?")
    assert len(choice(level, position, Lexicon.of(["ENGLÆDER"])).tiles) == 6


def test_let_lays_short_words_but_seldom_two_letters_or_alongside_others():
    laid = plays(("easy", "medium"), 0)
    assert mean(3 <= len(play.words[0].word) <= 5 for play in laid) > 0.8
    assert mean(len(play.words) == 1 for play in laid) > 0.6


def test_let_looks_longer_when_far_behind():
    position = Position(standard(), board_with(across(7, 5, "HUSET")), "AEKLMRØ")
    scored = {move.tiles: move.score for move in engine_for(builtin(), standard()).moves(position)}

    def usual_score(scores):
        at = replace(position, scores=scores)
        return mean(scored[choice("easy", at, builtin(), seed).laid] for seed in range(20))

    assert usual_score((0, 300)) > usual_score((0, 0)) + 3


def test_mellem_takes_each_of_the_four_highest_scores_and_no_other():
    engine, ranks = engine_for(builtin(), standard(), COMMON), set()
    for game in games("easy", "medium"):
        for position, turn in turns(game):
            if turn.seat == 1 and isinstance(turn, Played):
                scores = [move.score for move in engine.moves(position, 5, greedy=True)]
                ranks.add(scores.index(turn.score))
    assert ranks == {0, 1, 2, 3}


def test_the_compiled_games_of_a_match_are_played_as_people_see_them_played():
    levels = ("equity", "greedy")
    for game in games(*levels):
        for position, turn in turns(game):
            action = choice(levels[turn.seat], position, builtin())
            match turn:
                case Played(tiles=tiles):
                    assert action == Play(tiles)
                case Exchanged(returned=returned):
                    assert action == Exchange(returned)
                case _:
                    assert action == Pass()


def test_svaer_keeps_a_blank_that_greedy_spends_for_a_point():
    words = Lexicon.of(["HUS", "HUSET"])
    position = Position(standard(), Board(), "EHSU?")
    assert len(choice("greedy", position, words).tiles) == 5
    kept_blank = choice("hard", position, words)
    assert "?" not in getattr(kept_blank, "letters", "")
    assert len(getattr(kept_blank, "tiles", ())) < 5


def test_svaer_exchanges_a_bad_rack_where_mellem_lays_a_word():
    words = Lexicon.of(["EN", "ENE"])
    position = Position(standard(), board_with(across(7, 7, "EN")), "EFFJVVY")
    assert isinstance(choice("hard", position, words), Exchange)
    assert isinstance(choice("medium", position, words), Play)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
@pytest.mark.parametrize(("bag", "kind"), [(7, Exchange), (6, Pass), (0, Pass)])
def test_a_computer_with_no_word_exchanges_only_while_the_bag_holds_seven(level, bag, kind):
    position = with_unseen(board_with(across(7, 7, "EN")), "CFFJVVX", "E" * (7 + bag))
    assert isinstance(choice(level, position, Lexicon.of(["EN"])), kind)


@pytest.mark.parametrize("level", [*computer.LEVELS, "tip"])
@pytest.mark.parametrize("bag", [0, 3, 30])
@pytest.mark.parametrize("rude", ["ENZ", "ZA"])
def test_no_rude_word_is_formed_as_main_word_or_cross_word(level, bag, rude):
    """ZA can only be laid so that it forms ENZ too, and nothing else scores as much."""
    words = Lexicon.of(["EN", "ENZ", "ZA", "ENE"], rude=[rude])
    position = with_unseen(board_with(across(7, 7, "EN")), "AEZ", "V" * (7 + bag))
    if level == "tip":
        tiles = tip.hint(position, words, KNOWN).tiles
    else:
        tiles = getattr(choice(level, position, words), "laid", ())
    board = position.board.with_tiles(tiles)
    runs = [board.run_through(*t[:2], across=way) for t in tiles for way in (True, False)]
    assert rude not in {"".join(tile.letter for tile in run) for run in runs}


@pytest.mark.parametrize("levels", [("easy", "medium"), ("hard", "greedy"), ("master", "master")])
def test_whole_games_hold_no_rude_word_though_half_the_list_is_rude(levels):
    spelt = list(builtin().words(common_only=True, max_length=4))
    words = Lexicon.of(spelt, rude=spelt[::2])
    game = match.play(levels, words, standard(), 1, 0.03)
    formed = [w.word for event in game.history if isinstance(event, Played) for w in event.words]
    assert len(formed) > 20
    assert not any(map(words.is_rude, formed))
