"""Finds the words that a hand can make, and those that fit some turned cards.

A set of words is one big integer with a bit for each, so a search is a few ANDs.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import filterfalse, groupby
from math import prod

from ordspil.backword.cards import DECK, LARGEST_HAND, turning_order
from ordspil.words import Lexicon

_ONES_FOR = {letter: bytes(b"01"[byte == ord(letter)] for byte in range(256)) for letter in DECK}


def _bits(digits: bytes) -> int:
    """The integer whose lowest bit is the first of these binary digits."""
    return int(digits[::-1] or b"0", 2)


def _ease(word: str) -> int:
    """Roughly how often the word's cards are dealt together. 0 if the deck lacks a letter."""
    return prod(map(DECK.__getitem__, word))


class Drawer:
    """Words of one length that the deck can spell, the most often dealt first."""

    def __init__(self, length: int, words: Iterable[str], rude: frozenset[str]) -> None:
        ordered = sorted(words, key=_ease, reverse=True)
        self.length = length
        self.rude = _bits(bytes(b"01"[word in rude] for word in ordered))
        self._text = "".join(ordered)
        self._at: list[dict[str, int]] = []
        packed = self._text.encode("latin-1")
        self._all = (1 << len(ordered)) - 1
        for place in range(length):
            column = packed[place::length]
            self._at.append({letter: _bits(column.translate(_ONES_FOR[letter])) for letter in DECK})
            self._all &= sum(self._at[place].values())
        self._more_than = {letter: self._count(letter) for letter in DECK}
        self._all = self.spelt_by(DECK)

    def _count(self, letter: str) -> list[int]:
        """For each n, the words that have the letter more than n times."""
        more_than = [0] * self.length
        for words_with in self._at:
            carry = words_with[letter]
            for times, words in enumerate(more_than):
                more_than[times], carry = words | carry, words & carry
        return more_than

    def spelt_by(self, cards: Counter[str]) -> int:
        """The words that need no other cards than these."""
        too_many = 0
        for letter, more_than in self._more_than.items():
            if cards[letter] < self.length:
                too_many |= more_than[cards[letter]]
        return self._all & ~too_many

    def showing(self, turned: str, direction: str) -> int:
        """The words that would show these letters, given in reading order."""
        found = self._all
        places = sorted(turning_order(self.length, direction)[: len(turned)])
        for place, letter in zip(places, turned, strict=True):
            found &= self._at[place].get(letter, 0)
        return found

    def words(self, found: int) -> Iterator[str]:
        """The words of a set, the most often dealt first."""
        digits = f"{found:b}"
        last = len(digits) - 1
        digit = digits.rfind("1")
        while digit >= 0:
            start = (last - digit) * self.length
            yield self._text[start : start + self.length]
            digit = digits.rfind("1", 0, digit)


class Index:
    """A drawer for each length of word that a hand can hold."""

    def __init__(self, shortest_first: Iterable[str], rude: frozenset[str]) -> None:
        self._drawers = {length: Drawer(length, (), rude) for length in range(2, LARGEST_HAND + 1)}
        for length, words in groupby(shortest_first, len):
            self._drawers[length] = Drawer(length, words, rude)

    def __getitem__(self, length: int) -> Drawer:
        return self._drawers[length]

    def polite_words(self, hand: str) -> Iterator[str]:
        """The polite words that a hand can make, longest first."""
        cards = Counter(hand)
        for length in range(len(hand), 1, -1):
            drawer = self._drawers[length]
            yield from drawer.words(drawer.spelt_by(cards) & ~drawer.rude)


# A lexicon is known by its fingerprint. Two are kept: today's, and the one before an edit.
@lru_cache(maxsize=2)
def common_index(words: Lexicon) -> Index:
    return Index(words.words(common_only=True, max_length=LARGEST_HAND), words.rude_words)


@lru_cache(maxsize=2)
def rare_index(words: Lexicon) -> Index:
    """The words that are not common."""
    common = frozenset(words.words(common_only=True, max_length=LARGEST_HAND))
    rare = filterfalse(common.__contains__, words.words(max_length=LARGEST_HAND))
    return Index(rare, words.rude_words)
