"""What simulation adds to a review: chances, reasons, and the same answer every time."""

import time
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from ordspil.ordkamp import cgp
from ordspil.ordkamp.engine import Outlook, engine_for
from ordspil.ordkamp.review import Judge, deepen, option, review, scale
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin
from tests.support.ordkamp import across
from tests.support.records import GAME, first_lines, record, replayed

LITTLE = 0.03


def steps(text, effort=LITTLE, common=False):
    quick = review(replayed(text), builtin(), common=common, seconds=0)
    return [quick, *deepen(quick, builtin(), common=common, effort=effort)]


@cache
def whole_game():
    return steps(GAME)


def position_of(turn):
    return cgp.parse(turn.cgp, standard())


def full_verdict(index, **changes):
    turn = whole_game()[0].turns[index]
    judge = Judge(builtin(), standard(), common=False, effort=1)
    return judge.verdict(replace(position_of(turn), **changes), turn.played)


def test_deep_verdicts_replace_the_quick_ones_with_the_costliest_first():
    quick, first, *_, deep = whole_game()
    assert [step.progress.done for step in whole_game()] == list(range(len(quick.turns) + 1))
    (changed,) = (old for old, new in zip(quick.turns, first.turns, strict=True) if old != new)
    assert changed.verdict.cost == max(turn.verdict.cost for turn in quick.turns)
    assert {turn.verdict.method for turn in deep.turns if turn.bag} == {"simulation"}
    assert deep.summaries[0].cost == sum(turn.verdict.cost for turn in deep.turns[::2])


def test_a_review_is_the_same_however_slow_the_machine(monkeypatch):
    expected, hours = whole_game(), count(step=3600)
    monkeypatch.setattr(time, "perf_counter", lambda: next(hours))
    assert steps(GAME) == expected


@pytest.mark.parametrize("step", [0, -1], ids=["quick", "deep"])
def test_the_figures_of_every_verdict_agree(step):
    for turn in whole_game()[step].turns:
        verdict = turn.verdict
        own, chances = verdict.options[verdict.played], [o.win_chance for o in verdict.options]
        assert 0 <= own.win_chance == turn.win_chance <= 1
        if turn.bag:
            assert chances == sorted(chances, reverse=True)
        assert verdict.cost == (verdict.reasons[0].gain if verdict.played else 0)
        for other, reason in zip(verdict.options, verdict.reasons, strict=True):
            assert (reason is None) == (other is own)
            if reason:
                better, worse = sorted((own, other), key=verdict.options.index)
                assert reason.points == better.option.score - worse.option.score
                assert reason.points + reason.kept + reason.later == reason.gain
                cause = {"points": reason.points, "kept": reason.kept, "opening": reason.later}
                assert cause.get(reason.kind, 1) > 0


def test_a_proven_ending_is_won_or_lost_for_certain():
    assert [turn.win_chance for turn in whole_game()[-1].turns[-2:]] == [0, 1]


def test_a_move_gets_the_same_rating_alone_as_in_its_verdict():
    judge = Judge(builtin(), standard(), common=False, effort=LITTLE)
    for turn in whole_game()[-1].turns[::3]:
        for rated in turn.verdict.options:
            if turn.bag or not rated.exact:
                assert judge.rate(position_of(turn), rated.option) == rated


def test_a_move_that_opens_a_triple_word_is_told_which():
    # N10 ØDE has the best equity, but gives the opponent a word down to M15.
    assert whole_game()[0].turns[7].verdict.cost == 0
    reason = full_verdict(7).reasons[0]
    assert (reason.kind, reason.square, reason.bonus) == ("opening", (14, 12), "3O")


def test_a_square_is_named_only_if_the_better_move_keeps_the_opponent_from_it():
    # HALO and HALT both end just below O13. Most racks can use it after either, and none after AH.
    rows = "15/" * 7 + "7U7/7Æ7/7D7/7LÆ6/7EG6/SKAM4T6/3OPBØDES5/GØGS3UNITAR2"
    position = cgp.parse(f"{rows} AAHLNOT/ 214/123 0", standard())
    judge = Judge(builtin(), standard(), common=False, effort=0.3)
    moves = [across(13, 11, "HALO"), across(13, 11, "HALT"), across(12, 5, "AH")]
    halo, halt, ah = judge.rate_all(position, [option(position, m) for m in moves])
    assert judge.reason(position, halt, halo).kind == "defence"
    shut = judge.reason(position, ah, halo)
    assert (shut.kind, shut.square, shut.bonus) == ("opening", (12, 14), "3O")


def test_fewer_points_with_better_tiles_are_explained_by_the_tiles():
    reason = full_verdict(8).reasons[0]
    assert reason.kind == "kept"
    assert reason.points < 0


def test_a_missed_way_out_is_explained_as_that():
    last = whole_game()[0].turns[-1]
    position = position_of(last)
    verdict = Judge(builtin(), standard(), common=False).verdict(position, option(position, ()), 1)
    assert verdict.reasons[0].kind == "goes_out"


@pytest.mark.parametrize("lead", [-900, 900])
def test_a_decided_game_is_still_judged_by_points(lead):
    verdict = full_verdict(12, scores=(1000 + lead, 1000))
    assert {rated.win_chance for rated in verdict.options} == {float(lead > 0)}
    assert (verdict.options[0].option.word, verdict.reasons[0].kind) == ("MINUITS", "points")
    assert 40 < verdict.cost < 65


def test_in_a_close_game_a_better_chance_outweighs_a_few_points():
    position = replace(position_of(whole_game()[0].turns[19]), scores=(400, 400))
    safe, greedy = Outlook(0.7, 20, 0), Outlook(0.55, 30, 0)
    assert scale.worth_of(position, safe) > scale.worth_of(position, greedy)


def test_a_short_simulation_does_not_make_mistakes_of_the_best_moves():
    engine = engine_for(builtin(), standard())
    judge = Judge(builtin(), standard(), common=False, effort=0.005)
    for turn in whole_game()[0].turns[:16]:
        position = position_of(turn)
        best = engine.best(position)
        assert judge.verdict(position, option(position, best.tiles, best.exchanged)).cost <= 7


def test_a_missed_seven_tile_play_is_among_the_options():
    missed = [turn.verdict for turn in whole_game()[-1].turns if turn.verdict.missed_bingo]
    assert missed
    for verdict in missed:
        assert 7 in [len(rated.option.tiles) for rated in verdict.options[: verdict.played]]


def test_deep_suggestions_keep_to_common_words():
    text = record(">Anna: IIMNSTU - +0 0")
    for common in (False, True):
        options = steps(text, common=common)[-1].turns[0].verdict.options
        assert ("MINUITS" in [rated.option.word for rated in options]) != common


def test_an_exchange_that_our_rules_forbid_is_judged_all_the_same():
    text = first_lines(23) + "\n>Anna: EMMSSXZ -EMMSSXZ +0 286"
    turn = steps(text, effort=0.005)[-1].turns[-1]
    assert (turn.bag, turn.verdict.method, turn.verdict.grade) == (1, "simulation", "costly")
