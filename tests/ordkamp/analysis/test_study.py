"""The list of moves, its figures, and endings."""

import time
from dataclasses import replace
from itertools import count

import pytest

from ordspil.ordkamp import refusals
from ordspil.ordkamp.analysis.analyst import Analyst
from ordspil.ordkamp.analysis.opening import read_position
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.notation import write_move
from ordspil.ordkamp.review import Judge, option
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
    figures = [(move.win_chance, move.worth) for move in moves]
    assert figures == sorted(figures, reverse=True)
    assert 1 >= moves[0].win_chance > moves[-1].win_chance >= 0
    assert moves[0].method != "estimate"
    assert asked.total == len(moves)
    assert list(study(position).moves(5, 400)) == moves[5:400]
    for move in moves[::37]:
        assert not move.tiles or asked.rated(move.tiles[::-1]) == move


@pytest.mark.parametrize("stage", ["opening", "late"])
def test_a_move_has_the_figures_that_a_review_gives_it(stage):
    position = POSITIONS[stage]
    listed = {move.notation: move for move in study(position, polite=True).moves()}
    judge = Judge(builtin(), position.ruleset, common=False, effort=0.05)
    verdict = judge.verdict(position, option(position, ()))
    assert verdict.played == 3
    for rated in verdict.options[:3]:
        move = listed[rated.option.notation]
        assert (move.worth, move.win_chance) == (rated.worth, rated.win_chance)


def test_a_move_is_proved_although_too_many_others_are_left_to_prove_it_the_best():
    position = read_position(
        "1B13/1AV12/1SÅ3C8/2GODNAT7/1FE3FIX6/1R4E8/1I3K1A7/1S1SLUDRET1HeP1/1K3K1A1Ø3L1/"
        "HEDEN2B1M3U1/2UJÆVNE1T2OS1/KOM2I1R1E2P2/ØST1ELVER2ÆDEN/5L1NOT2A2/2MEGA2ROLIG2 "
        "AIRTYZ?/DGNRS 324/276 0"
    )
    best = next(Analyst().study(builtin(), position).moves())
    assert (best.method, best.win_chance) == ("endgame", 1)


def test_a_slow_machine_simulates_fewer_moves_and_changes_none(monkeypatch):
    def simulated():
        moves = study(POSITIONS["opening"]).moves()
        return {move.notation: move for move in moves if move.method == "simulation"}

    usual, hours = simulated(), count(step=3600)
    monkeypatch.setattr(time, "thread_time", lambda: next(hours))
    slow = simulated()
    assert 0 < len(slow) < len(usual)
    assert slow == {notation: usual[notation] for notation in slow}


def test_the_chance_follows_the_score():
    def best_chance(scores):
        return next(study(replace(read_position(OPENING), scores=scores)).moves()).win_chance

    assert best_chance((0, 400)) < 0.05 < best_chance((0, 30)) < 0.95 < best_chance((400, 0))


def test_a_known_rack_of_the_opponent_counts():
    def best_chance(other_rack):
        return next(
            study(replace(read_position(OPENING), other_rack=other_rack)).moves()
        ).win_chance

    assert best_chance("EIRST??") < best_chance("CJXYZÆØ") - 0.05


@pytest.mark.parametrize(("behind", "chance"), [(0, 1), (50, 0.5), (51, 0)])
def test_a_proved_ending_is_won_drawn_or_lost(behind, chance):
    asked = study(replace(read_position(ENDING), scores=(0, behind)))
    ending, moves = asked.ending(), list(asked.moves())
    assert (ending.proved, ending.margin, moves[0].worth) == (True, 50 - behind, 50)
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
