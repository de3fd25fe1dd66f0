from collections import Counter
from dataclasses import replace
from itertools import chain
from math import prod
from random import Random

import pytest

from ordspil.ordkamp.ruleset import SIZE, standard
from ordspil.ordkamp.ruleset.random_board import with_random_board
from tests.support.ordkamp import random_board


def line_factors(rules):
    for line in range(SIZE):
        yield prod(rules.word_factor(line, index) for index in range(SIZE))
        yield prod(rules.word_factor(index, line) for index in range(SIZE))


def with_rows_of(bonus, rows):
    return replace(standard(), squares=((bonus,) * SIZE,) * rows + (("",) * SIZE,) * (SIZE - rows))


def test_only_the_places_of_the_64_squares_change_and_the_centre_stays_plain():
    boards = [random_board(seed) for seed in range(200)]
    for rules in boards:
        assert Counter(chain(*rules.squares)) == {"": 161, "2B": 24, "3B": 16, "2O": 16, "3O": 8}
        assert rules.squares[7][7] == ""
        assert max(line_factors(rules)) <= 256
        assert replace(rules, squares=standard().squares) == standard()
    assert len(set(boards)) == len(boards)


def test_the_limit_holds_where_most_layouts_would_break_it():
    crowded = with_rows_of("3O", 3)
    for seed in range(10):
        assert max(line_factors(with_random_board(crowded, Random(seed)))) <= 256


def test_bonuses_that_fit_no_board_are_an_error():
    with pytest.raises(LookupError, match="too many word bonuses"):
        with_random_board(with_rows_of("4O", 5), Random(1))
