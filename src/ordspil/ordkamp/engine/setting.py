"""All that stays the same through a game. Nothing here changes, so threads share it."""

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine.anagrams import Anagrams
from ordspil.ordkamp.engine.codes import TILE_CODES, square_at
from ordspil.ordkamp.engine.graph import Graph
from ordspil.ordkamp.engine.leaves import Leaves
from ordspil.ordkamp.ruleset import SIZE, Ruleset


class Setting:
    def __init__(
        self, ruleset: Ruleset, graph: Graph, anagrams: Anagrams, leaves: Leaves, grade: int
    ) -> None:
        """Only words of `grade` or higher may be formed."""
        self.graph = graph
        self.anagrams = anagrams
        self.leaves = leaves
        self.grade = grade

        self.start = square_at(*ruleset.start)
        self.bingo_bonus = ruleset.bingo_bonus
        self.exchange_minimum = ruleset.exchange_minimum
        self.wordless_turn_limit = ruleset.wordless_turn_limit

        self.tile_count = len(ruleset.tiles)
        self.counts = c.zeros(c.KINDS)
        self.points = c.zeros(c.TILE + 1)
        for letter, count in ruleset.counts.items():
            self.counts[TILE_CODES[letter]] = count
            self.points[TILE_CODES[letter]] = ruleset.points[letter]

        self.letter_factors = c.zeros(c.SQUARES)
        self.word_factors = c.zeros(c.SQUARES)
        for row in range(SIZE):
            for column in range(SIZE):
                across = square_at(row, column)
                for square in (across, c.transposed(across)):
                    self.letter_factors[square] = ruleset.letter_factor(row, column)
                    self.word_factors[square] = ruleset.word_factor(row, column)
