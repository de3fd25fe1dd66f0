"""What a review says of a turn, and of a game."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.ordkamp import cgp, gcg, rules
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.placement import judge
from ordspil.ordkamp.review import Judge, option, review
from ordspil.ordkamp.review.report import Outcome
from ordspil.ordkamp.ruleset import in_order, standard
from ordspil.ordkamp.state import apply
from ordspil.words import Lexicon, builtin
from tests.support.random_games import random_game
from tests.support.records import GAME, changed, first_lines, record, replayed

AMPLE_SECONDS = 600


@cache
def reviewed(text, common=False, seconds=0):
    return review(replayed(text), builtin(), common=common, seconds=seconds)


def position_of(turn):
    return cgp.parse(turn.cgp, standard())


def suggestions(turn):
    options = turn.verdict.options
    return [rated.option for index, rated in enumerate(options) if index != turn.verdict.played]


def suggested_words(report):
    for turn in report.turns:
        board = position_of(turn).board
        for move in suggestions(turn):
            if move.tiles:
                play = judge(standard(), board, turn.rack, move.tiles, builtin())
                assert play.score == move.score
                yield from (formed.word for formed in play.words)


def test_a_missed_seven_tile_play_is_shown_with_what_it_cost():
    report = reviewed(GAME)
    turn = report.turns[12]
    assert (turn.line, turn.rack, turn.played.word, turn.played.kept) == (
        16,
        "IIMNSTU",
        "MINUT",
        "IS",
    )
    verdict = turn.verdict
    best, played = verdict.options[0], verdict.options[verdict.played]
    assert (best.option.notation, best.option.score, best.option.kept) == ("14A MINUITS", 79, "")
    assert played.option == turn.played
    assert verdict.cost == round(best.worth - played.worth) > 40
    assert (verdict.grade, verdict.missed_bingo, verdict.method) == ("costly", True, "equity")
    costs = sorted((turn.verdict.cost for turn in report.turns[::2]), reverse=True)
    assert [report.turns[index].verdict.cost for index in report.summaries[0].costliest] == costs[
        :3
    ]
    assert 12 in report.summaries[0].missed_bingos


def test_the_best_move_costs_nothing_and_has_others_beside_it():
    verdict = reviewed(GAME).turns[1].verdict
    assert (verdict.played, verdict.cost, verdict.grade) == (0, 0, "best")
    assert len(verdict.options) == 4
    assert not verdict.missed_bingo


def test_the_played_word_is_not_suggested_again_in_its_mirrored_place():
    (turn,) = reviewed(record(">Anna: DEEHLNÆ H2 HÆLENDE +74 74")).turns
    assert ("HÆLENDE", 74) not in [(move.word, move.score) for move in suggestions(turn)]
    assert len(suggestions(turn)) == 3


def test_a_turn_is_judged_without_knowing_what_came_after_it():
    assert reviewed(first_lines(16)).turns == reviewed(GAME).turns[:13]
    assert not any(position_of(turn).other_rack for turn in reviewed(GAME).turns if turn.bag)


def test_any_move_is_rated_as_the_engine_rates_it():
    engine, rater = engine_for(builtin(), standard()), Judge(builtin(), standard(), common=False)
    for turn in reviewed(GAME).turns[:20:2]:
        position = position_of(turn)
        moves = engine.moves(position, 300)
        for move in moves[::10] + [move for move in moves if not move.tiles][:5]:
            rated = rater.rate(position, option(position, move.tiles, move.exchanged), 0)
            assert (rated.option.score, rated.worth) == (move.score, move.equity)


def test_with_an_empty_bag_a_turn_costs_what_the_endgame_search_finds():
    # Without the earlier racks only the last three turns are searched.
    lines = GAME.splitlines()
    lines[3:26] = [" ".join(line.split()[:1] + line.split()[2:]) for line in lines[3:26]]
    turns = reviewed("\n".join(lines), seconds=AMPLE_SECONDS).turns[-3:]
    assert [(turn.bag, turn.verdict.method) for turn in turns] == [(0, "endgame")] * 3
    for turn in turns:
        solution = engine_for(builtin(), standard()).solve(position_of(turn), AMPLE_SECONDS)
        assert turn.verdict.options[0].worth == solution.spread

    # TY for 18, then Bo's 9 and twice the 11 of S and Z; FEZ gives 15 and leaves only 6.
    verdict = turns[1].verdict
    assert verdict.options[verdict.played].worth == 18 - 9 - 2 * 11
    assert (verdict.options[0].option.word, verdict.cost) == ("FEZ", 7)


def test_a_search_that_is_cut_short_is_called_an_estimate():
    first = next(turn for turn in reviewed(GAME).turns if not turn.bag)
    assert first.verdict.method == "endgame_estimate"


def test_the_switch_limits_suggestions_to_common_words():
    assert all(map(builtin().is_common, suggested_words(reviewed(GAME, common=True))))
    assert not all(map(builtin().is_common, suggested_words(reviewed(GAME))))


def test_no_rude_word_is_suggested_even_where_it_is_the_best():
    report = reviewed(record(">Anna: DEEILRU - +0 0"))
    top = engine_for(builtin(), standard()).moves(position_of(report.turns[0]), 10)
    assert any(builtin().is_rude("".join(tile.letter for tile in move.tiles)) for move in top)
    words = [*suggested_words(report), *suggested_words(reviewed(GAME))]
    assert not any(map(builtin().is_rude, words))


def test_an_unknown_word_that_was_played_counts_for_its_points():
    (turn,) = reviewed(record(">Anna: CXZÆØÅY 8H CXZÆØÅY +158 158")).turns
    assert (turn.verdict.played, turn.verdict.cost) == (0, 0)


def test_turns_whose_tiles_the_record_hides_are_shown_but_not_judged():
    text = record(">Anna: BEGGIKS -4 +0 0", ">Bo: HUS 8G HUS +8 8", ">Anna: BEGGIKS -GG +0 0")
    hidden, partial, exchange = reviewed(text).turns
    assert (hidden.verdict, hidden.played.exchanged) == (None, 4)
    assert (partial.verdict, partial.played.word) == (None, "HUS")
    assert exchange.verdict.options[exchange.verdict.played].option.kept == "BEIKS"
    assert [summary.turns for summary in reviewed(text).summaries] == [1, 0]


def test_a_withdrawn_word_is_judged_as_a_lost_turn_and_extra_points_are_listed():
    report = reviewed(
        record(
            ">Anna: BEGGIKS 8H KIGGES +22 22",
            ">Anna: BEGGIKS -- -22 0",
            ">Bo: HUS 8G HUS +8 8",
            ">Bo: (challenge) +5 13",
            ">Anna: BEGGIKS (time) -10 -10",
        )
    )
    withdrawn, challenged = report.turns
    assert (withdrawn.withdrawn, withdrawn.totals, challenged.bag) == (True, (0, 0), 86)
    assert withdrawn.verdict.options[withdrawn.verdict.played].option.notation == "-"
    assert [(extra.cause, extra.score) for extra in challenged.extras] == [("challenge", 5)]
    assert [(extra.cause, extra.score) for extra in report.ending] == [("time", -10)]
    assert report.totals == (-10, 13)


def test_only_the_first_hundred_turns_of_an_endless_record_are_judged():
    turns = reviewed(record(*[">Anna: CXZÆØÅY - +0 0"] * 101)).turns
    assert [turn.verdict is not None for turn in turns] == [True] * 100 + [False]


def test_a_record_that_does_not_fit_the_rules_is_not_reviewed():
    with pytest.raises(gcg.RecordDiffers, match="line 6"):
        reviewed(changed("+32 54", "+33 55"))


@settings(max_examples=5)
@given(st.integers(0, 2**32))
def test_each_position_of_a_random_game_is_as_its_player_had_it(seed):
    *states, last = random_game(seed)
    report = reviewed(gcg.write(last, ("Anna", "Bo")))
    for turn, state in zip(report.turns, states, strict=True):
        position, seat = position_of(turn), state.to_move
        assert (position.board, position.rack) == (state.board, in_order(state.racks[seat]))
        assert (turn.bag, position.wordless) == (len(state.bag), state.wordless)
        assert position.scores == (state.scores[seat], state.scores[1 - seat])
        assert turn.verdict.cost >= 0
    end = position_of(report)
    assert end.board == last.board
    assert (end.rack, end.other_rack) == tuple(
        in_order(last.racks[seat]) for seat in (last.to_move, 1 - last.to_move)
    )


_MOVES = ["Z - +0", "??? -?? +0", "ABDEFGH -7 +0", "-- -0", "(ZZZ) +0", "(challenge) +0", "- +0"]


@settings(max_examples=25)
@given(
    st.integers(3, 31), st.lists(st.tuples(st.integers(0, 1), st.sampled_from(_MOVES)), max_size=8)
)
def test_whatever_follows_in_a_record_it_is_reviewed_or_refused_by_line(count, moves):
    text = first_lines(count)
    game = replayed(text)
    text += "".join(f"\n>{game.names[seat]}: {move} {game.totals[seat]}" for seat, move in moves)
    with suppress(gcg.BrokenRecord):
        assert review(replayed(text), builtin(), seconds=0).totals == game.totals


def test_only_ten_turns_with_many_blanks_are_judged():
    ruleset = replace(standard(), counts=standard().counts | {"?": 3})
    passes = [">Anna: ???ERST - +0 0", ">Bo: AEILNST - +0 0"] * 12
    report = review(replayed(record(*passes), ruleset), Lexicon.of(["EN"]))
    assert [summary.turns for summary in report.summaries] == [10, 12]


@pytest.mark.parametrize(("cause", "seat"), [("resigned", 0), ("abandoned", 1)])
def test_our_own_record_tells_who_gave_up_whatever_the_scores(cause, seat):
    state = next(state for state in random_game(1) if any(state.scores))
    ended = apply(state, rules.forfeit(state, seat, cause))
    outcome = reviewed(gcg.write(ended, ("Bo resigned", "Åse Ørn"))).outcome
    assert outcome == Outcome(cause, seat, winner=1 - seat)


def test_a_record_without_its_ending_is_unfinished():
    assert reviewed(GAME).outcome == Outcome("finished", winner=1)
    assert reviewed(first_lines(16)).outcome == Outcome("unfinished")
    assert reviewed(record("#description Cille resigned")).outcome == Outcome("unfinished")
