from dataclasses import replace
from math import inf

import pytest

from ordspil.ordkamp.actions import Pass, Play
from ordspil.ordkamp.board import rack_tiles, without
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.movegen.moves import unpack
from ordspil.ordkamp.engine.simulation.inference import likely_leaves
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import in_order, standard
from ordspil.ordkamp.view import view
from ordspil.words import Lexicon, builtin
from tests.ordkamp.computer.test_master import PLAIN
from tests.ordkamp.engine.positions import positions_of_game
from tests.support.ordkamp import across, after, board_with, game_at, with_unseen

WORDS = Lexicon.of(["EN", "ENA", "ENZ", "ENAB", "ENABZ", "BEN"])


def after_a_modest_play(unseen="X" * 13 + "Z"):
    """The opponent has laid A for 10 points, where Z would have given 50."""
    board = board_with(across(7, 7, "ENA"))
    position = with_unseen(board, "BYYYYYY", unseen, exchange_minimum=50, **PLAIN)
    return replace(position, last_play=across(7, 9, "A"))


def kept(position, words=WORDS, deadline=inf):
    engine = engine_for(words, position.ruleset)
    leaves = likely_leaves(engine.variant, position, 1, deadline)
    return [unpack(position.board, "", leave, 0, 0).exchanged for leave in leaves]


def test_a_tile_that_would_have_given_a_better_move_was_not_kept():
    leaves = kept(after_a_modest_play())
    assert set(leaves) == {"XXXXXX", ""}
    assert leaves.count("") < len(leaves) / 20


def test_a_play_that_no_rack_explains_tells_nothing():
    assert set(kept(after_a_modest_play(unseen="Z" * 14))) == {""}


@pytest.mark.parametrize("last_play", [(), across(0, 0, "A")])
def test_nothing_is_inferred_without_a_last_play_on_the_board(last_play):
    assert kept(replace(after_a_modest_play(), last_play=last_play)) == [""]


def test_nothing_is_inferred_past_the_deadline():
    assert kept(after_a_modest_play(), deadline=c.clock() - 1) == [""]


def test_with_every_inferred_leave_the_play_was_the_best():
    engine = engine_for(builtin(), standard())
    positions = list(positions_of_game(engine, 4))
    plays = ((position, engine.best(position)) for position in positions[4:])
    before, play = next(pair for pair in plays if 3 <= len(pair[1].tiles) <= 4)
    now = replace(positions[positions.index(before) + 1], last_play=play.tiles)
    leaves = sorted(set(kept(now, builtin())) - {""})
    assert len(leaves) > 20
    for leave in leaves[::4]:
        assert not without(leave, now.unseen)
        then = Position(now.ruleset, before.board, in_order(rack_tiles(play.tiles) + leave))
        assert engine.best(then).equity == engine.move(then, play.tiles).equity


def test_a_view_shows_the_last_play_only_to_the_other_seat_and_until_the_next_turn():
    tiles = across(7, 7, "EN")
    played = after(game_at(("ENAAAAA", "DDDDEEE")), WORDS, Play(tiles))
    assert [view(played, seat).position().last_play for seat in (0, 1)] == [(), tiles]
    assert view(after(played, WORDS, Pass()), 0).position().last_play == ()
