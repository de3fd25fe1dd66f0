"""What is fixed for a whole game: the board, the tiles, the words and the leave values."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core.codes import TILE_CODES, square_at
from ordspil.ordkamp.engine.leaves.values import Leaves
from ordspil.ordkamp.engine.lexicon.anagrams import Anagrams
from ordspil.ordkamp.engine.lexicon.graph import Graph
from ordspil.ordkamp.ruleset import SIZE, Ruleset


class Variant:
    """Nothing here changes, so threads share it. The words and leaves are shared, not copied."""

    def __init__(
        self, ruleset: Ruleset, graph: Graph, anagrams: Anagrams, leaves: Leaves, tier: int
    ) -> None:
        """Only words of `tier` or higher may be formed."""
        self.ruleset = ruleset
        self.graph = graph
        self.anagrams = anagrams
        self.leaves = leaves
        self.tier = tier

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
                down = c.transposed(across)
                self.letter_factors[across] = ruleset.letter_factor(row, column)
                self.word_factors[across] = ruleset.word_factor(row, column)
                self.letter_factors[down] = self.letter_factors[across]
                self.word_factors[down] = self.word_factors[across]
