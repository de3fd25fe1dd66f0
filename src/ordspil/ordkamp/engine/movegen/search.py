"""Finds the best move without listing the others.

It takes spans in order of their bounds, asks the anagram index which subracks spell a word with
the letters in the span, and looks at those words only if the subrack could beat the best so far.
"""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.bounds import Spans, Subracks
from ordspil.ordkamp.engine.movegen.rack import Rack


class Search:
    """One thread's search. The answer is `move` (packed), `score` and `equity`."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.move = self.score = self.equity = 0
        self._rack = Rack()
        self._subracks = Subracks(variant)
        self._spans = Spans(variant)
        self._memo_keys = c.zeros(c.MEMOS)
        self._memos = c.zeros(c.MEMOS)
        self._multipliers = c.zeros(c.RACK_SIZE)
        self._laid = c.zeros(c.RACK_SIZE)
        self._span = self._played = 0

    def find_best(self, state: State, greedy: bool) -> None:
        """As `run`, from Python, while other threads run."""
        thread = c.release_gil()
        self.run(state, greedy)
        c.acquire_gil(thread)

    def run(self, state: State, greedy: bool) -> None:
        """Find a move of the highest equity. Among equals a play comes first, and a pass last."""
        self._load(state, greedy)
        self.equity -= 1
        self._spans.find(state.grid, self._rack, self._subracks, self.equity)
        self._span = self._spans.pop(self.equity)
        while self._span:
            self._try_subracks(state.grid)
            self._span = self._spans.pop(self.equity)
        if not packed.square(self.move):
            self.equity += 1

    def finds_better(self, state: State, move: int, score: int) -> bool:
        """Whether a move has more equity than the given one. Quicker than to find the best."""
        self._load(state, False)
        equity = score * c.POINT + self._rack.values[self._rack.kept_after(move)]
        if self.equity > equity:
            return True
        self.equity = equity
        self._spans.find(state.grid, self._rack, self._subracks, equity)
        self._span = self._spans.pop(equity)
        while self._span and self.equity == equity:
            self._try_subracks(state.grid)
            self._span = self._spans.pop(equity)
        return self.equity > equity

    def leave_of(self, move: int) -> int:
        """What a move keeps of the rack last searched, as a packed exchange."""
        return self._rack.exchange(self._rack.kept_after(move))

    def _load(self, state: State, greedy: bool) -> None:
        self._rack.load(state, greedy)
        self._subracks.load(self._rack)
        for memo in range(c.MEMOS):
            self._memo_keys[memo] = 0
        self._choose_exchange()

    def _choose_exchange(self) -> None:
        """Start from the best exchange, or from a pass where none is allowed."""
        best = self._rack.whole
        if self._rack.can_exchange:
            for kept in range(self._rack.whole - 1, -1, -1):
                if self._rack.values[kept] >= self._rack.values[best]:
                    best = kept
        self.move = self._rack.exchange(self._rack.whole ^ best)
        self.score = 0
        self.equity = self._rack.values[best]

    def _try_subracks(self, grid: Grid) -> None:
        span = self._span
        size = self._spans.sizes[span]
        candidates = self._spelling_subracks(self._spans.keys[span], size)
        while candidates:
            index = self._subracks.starts[size] + c.lowest_bit(candidates)
            candidates &= candidates - 1
            played = self._subracks.masks[index]
            premium = self._spans.weights[span] * self._subracks.top_points[index]
            score = (
                self._spans.fixed[span]
                + self._spans.factors[span] * self._rack.points[played]
                + min(self._spans.premiums[span], premium)
            )
            if score * c.POINT + self._rack.values[self._rack.whole ^ played] > self.equity:
                self._played = played
                self._try_letters(grid, self._spans.keys[span] + self._subracks.keys[index], 0)

    def _spelling_subracks(self, key: int, size: int) -> int:
        """Which subracks of a size may spell a word with some letters. Memoised across spans."""
        question = key + size * c.ONE_BLANK
        memo = ((key >> 7) + size) % c.MEMOS
        if self._memo_keys[memo] != question:
            self._memo_keys[memo] = question
            self._memos[memo] = self.variant.anagrams.spelling_words(
                key, self._subracks.keys, self._subracks.starts[size], self._subracks.ends[size]
            )
        return self._memos[memo]

    def _try_letters(self, grid: Grid, key: int, blanks: int) -> None:
        """Try the words of a key, with each of its blanks as each letter.

        `blanks` holds the letters chosen so far. They rise, so that no set is tried twice.
        """
        keys = self.variant.anagrams.keys
        if key & c.SHAPE < c.ONE_BLANK:
            bucket = self.variant.anagrams.bucket(key)
            word = self.variant.anagrams.buckets[bucket]
            while word < self.variant.anagrams.buckets[bucket + 1]:
                if self._fits(grid, word, key):
                    self._score(grid, word, blanks)
                word += self._spans.lengths[self._span] + 1
            return

        key -= keys[c.BLANK]
        first = max(1, blanks & c.TILE)
        letters = self.variant.anagrams.spelling_words(key, keys, first, c.KINDS)
        while letters:
            letter = first + c.lowest_bit(letters)
            letters &= letters - 1
            self._try_letters(grid, key + keys[letter], blanks << c.TILE_BITS | letter)

    def _fits(self, grid: Grid, word: int, key: int) -> bool:
        """Whether a word suits the span, and has the key: a bucket holds other words too."""
        spellings = self.variant.anagrams.spellings
        start = self._spans.starts[self._span]
        length = self._spans.lengths[self._span]
        spelt = 0
        for index in range(length):
            letter = spellings[word + index]
            tile = grid.tiles[start + index]
            allowed = 1 << (tile & c.LETTER) if tile else grid.cross_sets[start + index]
            if not allowed >> letter & 1:
                return False
            spelt += self.variant.anagrams.keys[letter]
        return spelt == key and spellings[word + length] >= self.variant.tier

    def _score(self, grid: Grid, word: int, blanks: int) -> None:
        """Score a word that fits, and keep it if it is the best so far."""
        start = self._spans.starts[self._span]
        factor = self._spans.factors[self._span]
        hooks = grid.hooks(start // c.LINE)
        size = 0
        for square in range(start, start + self._spans.lengths[self._span]):
            if not grid.tiles[square]:
                cross_factor = self.variant.word_factors[square] * (hooks >> square % c.LINE & 1)
                self._multipliers[size] = self.variant.letter_factors[square] * (
                    factor + cross_factor
                )
                self._laid[size] = self.variant.anagrams.spellings[word + square - start]
                size += 1
        while blanks:
            self._use_blank(blanks & c.TILE, size)
            blanks >>= c.TILE_BITS

        score = self._spans.fixed[self._span]
        tiles = 0
        for index in range(size - 1, -1, -1):
            score += self.variant.points[self._laid[index]] * self._multipliers[index]
            tiles = tiles << c.TILE_BITS | self._laid[index]
        equity = score * c.POINT + self._rack.values[self._rack.whole ^ self._played]
        if equity > self.equity:
            while grid.tiles[start]:
                start += 1
            self.move, self.score, self.equity = packed.move(start, size, tiles), score, equity

    def _use_blank(self, letter: int, size: int) -> None:
        """Let a blank stand for a letter, on the square where that letter counts least."""
        cheapest = -1
        for index in range(size):
            if self._laid[index] == letter and (
                cheapest < 0 or self._multipliers[index] < self._multipliers[cheapest]
            ):
                cheapest = index
        self._laid[cheapest] += c.BLANKED
