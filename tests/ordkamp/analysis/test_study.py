"""The list of moves, its figures, and endings."""

from dataclasses import replace

import pytest

from ordspil.ordkamp import refusals
from ordspil.ordkamp.analysis.analyst import Analyst
from ordspil.ordkamp.analysis.opening import read_position
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.notation import write_move
from ordspil.words import builtin
from tests.support.analysis import ENDING, OPENING, line
from tests.support.ordkamp import across, with_unseen

BOARD = read_position(OPENING).board
POSITIONS = {
    "opening": read_position(line(rest="AEKLR?/ 0/16 0")),
    "late": with_unseen(BOARD, "AEKLNRT", "DEEGIMORS"),
    "ending": replace(with_unseen(BOARD, "AEKLNRT", "DEIO"), other_rack="DEIO"),
}


def study(position, **options):
    return Analyst(effort=0.05).study(builtin(), position, **options)


@pytest.mark.parametrize("position", POSITIONS.values(), ids=POSITIONS)
def test_every_move_is_listed_once_in_the_order_of_its_figures(position):
    asked = study(position)
    moves = list(asked.moves())
    legal = engine_for(builtin(), position.ruleset).moves(position)
    assert sorted((move.notation, move.score, move.equity) for move in moves) == sorted(
        (write_move(position.board, move.tiles, move.exchanged), move.score, move.equity)
        for move in legal
    )
    figures = [(move.win_chance, move.spread) for move in moves]
    assert figures == sorted(figures, reverse=True)
    assert 1 >= moves[0].win_chance > moves[-1].win_chance >= 0
    assert moves[0].method != "estimate"
    assert asked.total == len(moves)
    assert list(study(position).moves(5, 400)) == moves[5:400]
    for move in moves[::37]:
        assert not move.tiles or asked.rated(move.tiles[::-1]) == move


def test_the_chance_follows_the_score():
    def best_chance(scores):
        return next(study(replace(read_position(OPENING), scores=scores)).moves()).win_chance

    assert best_chance((0, 400)) < 0.05 < best_chance((0, 30)) < 0.95 < best_chance((400, 0))


def test_a_known_rack_of_the_opponent_counts():
    def best_chance(other_rack):
        return next(
            study(replace(read_position(OPENING), other_rack=other_rack)).moves()
        ).win_chance

    assert best_chance("EIRST??") < best_chance("CJXYZÆØ") - 0.1


@pytest.mark.parametrize(("behind", "chance"), [(0, 1), (50, 0.5), (51, 0)])
def test_a_proved_ending_is_won_drawn_or_lost(behind, chance):
    asked = study(replace(read_position(ENDING), scores=(0, behind)))
    ending, moves = asked.ending(), list(asked.moves())
    assert (ending.proved, ending.margin, moves[0].spread) == (True, 50 - behind, 50)
    assert (moves[0].win_chance, moves[0].method) == (chance, "endgame")
    assert all(move.win_chance <= chance for move in moves)


def test_an_ending_that_is_too_large_is_not_called_proved():
    position = replace(with_unseen(BOARD, "AEKJVYÆ", "DEIMOUØ"), other_rack="DEIMOUØ")
    assert not Analyst(effort=0.001).study(builtin(), position).ending().proved
    with pytest.raises(refusals.BagNotEmpty):
        study(read_position(OPENING)).ending()


def test_a_polite_list_has_no_rude_word_but_one_can_be_laid():
    position = read_position(line("15", "IKP/ 0/0 0"))
    polite = study(position, polite=True)
    assert "PIK" in {move.word for move in study(position).moves()}
    assert "PIK" not in {move.word for move in polite.moves()}
    assert polite.rated(across(7, 7, "PIK")).word == "PIK"
