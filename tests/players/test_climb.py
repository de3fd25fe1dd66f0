from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from ordspil.ids import Player
from ordspil.players.climb import CLIMB_GAMES, Result, climb, suggested_rung
from ordspil.tables.games import GAMES
from ordspil.tables.seats import Seat
from ordspil.tables.summary import Outcome, Summary

LADDER = GAMES["ordkamp"].ladder
LET, TOP = LADDER.number("easy"), len(LADDER.rungs)
ANNA, BO = (Seat("person", holders=frozenset({name})) for name in ("anna", "bo"))


def followed(verdict_against, games):
    """The results of a player who always takes the suggestion."""
    results = []
    for _ in range(games):
        rung = suggested_rung(LADDER, results[-CLIMB_GAMES:])
        results.append(Result((rung,), verdict_against(rung)))
    return results


def finished(at, scores, *others):
    seats = [Seat("computer", level=each) if isinstance(each, str) else each for each in others]
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    outcome = Outcome(scores, (), winners, (None,) * len(scores))
    return Summary("id", "ordkamp", "over", (ANNA, *seats), outcome, 0, at)


def test_a_winner_climbs_two_rungs_a_game_from_let_and_stays_at_the_top():
    rungs = [result.rungs[0] for result in followed(lambda rung: "won", 9)]
    assert rungs[:3] == [LET, LET + 2, LET + 4]
    assert rungs[-2:] == [TOP, TOP]


def test_a_loser_ends_on_the_lowest_rung():
    assert [result.rungs for result in followed(lambda rung: "lost", 4)][1:] == [(1,)] * 3


def test_nobody_is_sent_down_after_a_win_or_up_after_a_loss():
    assert suggested_rung(LADDER, [Result((1,), "lost")] * 20 + [Result((6,), "won")]) == 6
    assert suggested_rung(LADDER, [Result((11,), "won")] * 20 + [Result((6,), "lost")]) == 6


def test_a_loss_to_a_strong_computer_sends_nobody_past_let():
    assert suggested_rung(LADDER, [Result((TOP,), "lost")]) == LET


def test_a_win_at_a_table_of_five_says_more_than_one_against_a_single_computer():
    def after_even_results(rungs):
        return suggested_rung(LADDER, [Result(rungs, "lost"), Result(rungs, "won")] * 10)

    assert (after_even_results((5,)), after_even_results((5, 5, 5, 5))) == (5, 7)


@pytest.mark.parametrize("strength", [1.5, 6.3, 11.5])
def test_a_player_who_follows_the_suggestions_wins_about_half(strength):
    chance = Random(1)

    def verdict_against(rung):
        return "won" if chance.gauss(0.55 * (strength - rung)) > 0 else "lost"

    assert 0.4 < fmean(each.verdict == "won" for each in followed(verdict_against, 110)[10:]) < 0.6


def test_the_suggestion_follows_a_player_who_improves():
    results = [Result((3,), verdict) for verdict in ("won", "lost") * 15]
    for _ in range(7):
        results.append(Result((suggested_rung(LADDER, results[-CLIMB_GAMES:]),), "won"))
    assert results[-1].rungs[0] >= 6


def test_only_games_alone_against_computers_count_and_not_those_given_up_at_once():
    summaries = [
        finished(5, (300, 300), "rung-4"),
        finished(4, (0, 12), "hard"),
        finished(3, (9, 1, 1), "hard", BO),
        finished(2, (9, 1), ANNA),
        replace(finished(2, (9, 1), "hard"), seats=(BO, Seat("computer", level="hard"))),
        finished(1, (300, 200), "easy"),
    ]
    games = climb(LADDER, summaries, Player.alone("anna")).games
    assert [(game.level, game.verdict) for game in games] == [
        (f"rung-{LET}", "won"),
        ("rung-4", "drawn"),
    ]
