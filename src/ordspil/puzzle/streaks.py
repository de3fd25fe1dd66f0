"""Runs of days on which the puzzle was solved."""

from collections.abc import Set
from datetime import date

from ordspil.puzzle.days import DAY


def streak(solved: Set[date], last: date) -> int:
    """The length of the run that ends on the day `last`."""
    length = 0
    while last - length * DAY in solved:
        length += 1
    return length


def best_streak(solved: Set[date]) -> int:
    return max((streak(solved, day) for day in solved if day + DAY not in solved), default=0)
