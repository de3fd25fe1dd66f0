from dataclasses import replace

from ordspil.game import BestWord
from ordspil.ids import Player
from ordspil.players.statistics import statistics
from ordspil.tables.games import GAMES
from ordspil.tables.seats import Seat
from ordspil.tables.summary import Outcome, Summary

ANNA = Seat("person", holders=frozenset({"anna"}))
BO = Seat("person", holders=frozenset({"bo"}))
EASY, HARD = Seat("computer", level="easy"), Seat("computer", level="hard")


def finished(seats, scores, *, at=0, game="ordkamp", words=None):
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    outcome = Outcome(scores, (), winners, words or (None,) * len(seats))
    return Summary("id", game, "over", seats, outcome, 0, at)


def annas(*summaries, game="ordkamp"):
    return statistics(GAMES[game], summaries, Player.alone("anna"))


def by_level(results):
    counts = {row.level: (row.won, row.drawn, row.lost) for row in results.levels}
    return {level: count for level, count in counts.items() if any(count)}


def test_results_are_counted_by_level_from_the_players_own_seat():
    results = annas(
        finished((ANNA, EASY), (300, 200), words=(BestWord("HUS", 20), BestWord("ZOO", 90))),
        finished((EASY, ANNA), (300, 200), words=(None, BestWord("TOG", 31))),
        finished((ANNA, HARD), (251, 251)),
        finished((BO, ANNA), (100, 400)),
    )
    assert (results.played, results.won, results.average) == (4, 2, 287.8)
    assert results.best_word == BestWord("TOG", 31)
    assert by_level(results) == {"easy": (1, 0, 1), "hard": (0, 1, 0), "people": (1, 0, 0)}


def test_a_table_counts_under_its_strongest_computer_unless_a_person_sits_there():
    results = annas(
        finished((ANNA, HARD, EASY), (9, 1, 1), game="backword"),
        finished((ANNA, HARD, BO), (1, 9, 1), game="backword"),
        game="backword",
    )
    assert by_level(results) == {"hard": (1, 0, 0), "people": (0, 0, 1)}


def test_the_other_game_an_unfinished_one_and_a_shared_screen_are_left_out():
    results = annas(
        finished((ANNA, EASY), (9, 1), game="backword"),
        replace(finished((ANNA, EASY), (9, 1)), status="playing"),
        finished((ANNA, ANNA), (9, 1)),
    )
    assert (results.played, results.average, results.best_word) == (0, None, None)


def test_a_game_given_up_at_once_is_a_loss_but_does_not_lower_the_average():
    results = annas(finished((ANNA, EASY), (0, 12)), finished((ANNA, EASY), (300, 200)))
    assert (by_level(results), results.average) == ({"easy": (1, 0, 1)}, 300)


def test_the_chart_has_the_last_fifty_games_in_order_each_with_the_average_of_ten():
    games = [finished((ANNA, EASY), (n, 0), at=n) for n in range(60, 0, -1)]
    chart = annas(*games).scores
    assert [point.score for point in chart] == list(range(11, 61))
    assert (chart[0].average, chart[-1].average) == (6.5, 55.5)
