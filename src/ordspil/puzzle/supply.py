"""Puzzles are composed when they are first asked for, and then stored for good."""

import threading
from collections.abc import Callable
from datetime import date
from random import Random

from ordspil.ordkamp.puzzle import Puzzle, compose
from ordspil.puzzle.days import DAY
from ordspil.puzzle.store import PuzzleId, PuzzleStore
from ordspil.words import Lexicon

NO_REPEAT_WITHIN = 366
"""So many days, or numbers, to either side. An earlier day may be composed after a later one."""


class PuzzleSupply:
    def __init__(self, store: PuzzleStore, words: Callable[[], Lexicon]) -> None:
        self.store = store
        self.words = words
        self._composing = threading.Lock()

    def get(self, puzzle_id: PuzzleId) -> Puzzle:
        """Whichever server stores one first decides, so even the composer reads it back."""
        while (puzzle := self.store.puzzle(puzzle_id)) is None:
            with self._composing:
                if self.store.puzzle(puzzle_id) is None:
                    self.store.offer(puzzle_id, self._compose(puzzle_id))
        return puzzle

    def _compose(self, puzzle_id: PuzzleId) -> Puzzle:
        if isinstance(puzzle_id, date):
            chance, reach = Random(puzzle_id.toordinal()), NO_REPEAT_WITHIN * DAY
            used = self.store.answers(puzzle_id - reach, puzzle_id + reach)
        else:
            # A seed of text, so that no number gives a coming day's puzzle.
            chance = Random(f"extra {puzzle_id}")
            used = self.store.answers(puzzle_id - NO_REPEAT_WITHIN, puzzle_id + NO_REPEAT_WITHIN)
        return compose(self.words(), chance, used)
