"""Playing a line forward: the racks, the scores and the end of the game."""

from dataclasses import replace
from random import Random

import pytest

from ordspil.game import GameOver, NotAWord
from ordspil.ordkamp import refusals
from ordspil.ordkamp.analysis.lines import Turn, follow
from ordspil.ordkamp.analysis.opening import read_position
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.notation import read_move, write_move
from ordspil.words import builtin
from tests.support.analysis import ENDING, OPENING, line
from tests.support.ordkamp import with_unseen

BOARD = read_position(OPENING).board


def after(start, *moves, seed=1):
    """A move is its notation, and may have what the opponent draws after a comma."""
    position = read_position(start) if isinstance(start, str) else start
    parts = [move.partition(",") for move in moves]
    turns = [Turn(*read_move(move), drawn) for move, _, drawn in parts]
    return list(follow(position, turns, builtin(), Random(seed)))[-1]


def test_each_player_keeps_their_tiles_and_draws_when_their_turn_comes():
    reply = after(OPENING, "8H ...ET,ABDGIOØ")
    assert (reply.rack, reply.other_rack, reply.scores) == ("ABDGIOØ", "AKLNR", (16, 20))
    assert (reply.move.word, reply.bag) == ("HUSET", read_position(OPENING).bag - 2)
    back = after(OPENING, "8H ...ET,ABDGIOØ", "-BD,Z")
    assert (sorted(back.rack), back.other_rack) == (sorted("AKLNR" + back.drawn), "AGIOØ")
    assert (len(back.drawn), "Z" in back.drawn, back.bag) == (2, True, reply.bag)


def test_the_opponent_never_draws_what_the_mover_held():
    start = with_unseen(BOARD, "AAAAAAA", "E" * 14)
    assert after(start, "-AAAAAAA").rack == "EEEEEEE"
    with pytest.raises(refusals.CannotBeDrawn):
        after(start, "-AAAAAAA,A")


def test_the_last_tiles_of_the_bag_go_to_the_player_who_moved():
    reply = after(with_unseen(BOARD, "AAAAAET", "I" * 8), "8H ...ET")
    assert (reply.rack, reply.other_rack, reply.bag) == ("IIIIIII", "AAAAAI", 0)


def test_going_out_settles_the_racks_and_ends_the_line():
    end = after(ENDING, "8H ...ET")
    assert (end.over, end.scores) == (True, (-15, 20 + 15))
    with pytest.raises(GameOver):
        after(ENDING, "8H ...ET", "-")


def test_wordless_turns_end_the_game():
    start = replace(read_position(ENDING), wordless=4)
    assert not after(start, "-").over
    end = after(start, "-", "-")
    assert (end.over, end.scores) == (True, (-2, -15))


@pytest.mark.parametrize(
    ("start", "move", "refusal"),
    [
        (OPENING, "8H ...TK", NotAWord),
        (OPENING, "1A ET", refusals.NotConnected),
        (OPENING, "8O ET", refusals.OffTheBoard),
        (OPENING, "-Z", refusals.NotOnRack),
        (OPENING, "-,AEIOUDGM", refusals.CannotBeDrawn),
        (ENDING, "-E", refusals.BagTooSmall),
    ],
    ids=lambda value: str(value)[-9:],
)
def test_an_illegal_turn_is_refused(start, move, refusal):
    with pytest.raises(refusal):
        after(start, move)


def test_a_word_that_the_list_lacks_is_named_for_as_long_as_it_is_there():
    start = line("7HSE5")
    assert after(start).unlisted == after(start, "-").unlisted == ("HSE",)
    assert after(line("7RV6"), "8G A..").unlisted == ()


def test_every_notation_reads_back_as_its_move():
    position = read_position(line(rest="ETÅ?/ 0/0 0"))
    for move in engine_for(builtin(), position.ruleset).moves(position):
        written = write_move(position.board, move.tiles, move.exchanged)
        assert read_move(written) == (move.tiles, move.exchanged)
    assert [read_move(text) for text in ("", "8H", "8Z ET", "8H ...")] == [None] * 4
