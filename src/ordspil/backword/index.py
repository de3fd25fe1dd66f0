"""Finds the words that a hand can make, and those that fit some turned cards.

A set of words is one big integer with a bit for each, so a search is a few ANDs.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import filterfalse, groupby
from math import prod
from pathlib import Path
from typing import Any, Self

from ordspil.backword.cards import DECK, LARGEST_HAND, turning_order
from ordspil.backword.index_cache import cached
from ordspil.words import Lexicon

# For speed, the work on each letter is left to `bytes.translate`.
_CARDS_OF = bytes(DECK[chr(byte)] for byte in range(256))
_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


def _bits(values: bytes, bit: int = 0) -> int:
    """The set of the places whose value has this bit."""
    return int(values[::-1].translate(_DIGIT_OF_BIT[bit]) or b"0", 2)


def _by_letter(column: bytes) -> dict[str, int]:
    """For each of the deck's letters, the set of the places that hold it."""
    everywhere = (1 << len(column)) - 1
    found = dict.fromkeys(DECK, everywhere)
    for bit in range(8):
        ones = _bits(column, bit)
        for letter in found:
            found[letter] &= ones if ord(letter) >> bit & 1 else everywhere ^ ones
    return found


def _easiest_first(words: list[str], length: int) -> list[str]:
    """By roughly how often a word's cards are dealt together."""
    cards = "".join(words).encode("latin-1").translate(_CARDS_OF)
    ease = list(map(prod, zip(*(cards[place::length] for place in range(length)), strict=True)))
    return [words[at] for at in sorted(range(len(words)), key=ease.__getitem__, reverse=True)]


class Drawer:
    """Words of one length that the deck can spell, the most often dealt first."""

    def __init__(self, length: int, words: Iterable[str], rude: frozenset[str]) -> None:
        ordered = _easiest_first(list(words), length)
        self.length = length
        self.rude = _bits(bytes(map(rude.__contains__, ordered)))
        self._text = "".join(ordered)
        self._at: list[dict[str, int]] = []
        packed = self._text.encode("latin-1")
        self._all = (1 << len(ordered)) - 1
        for place in range(length):
            self._at.append(_by_letter(packed[place::length]))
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

    def as_data(self) -> dict[int, dict[str, Any]]:
        return {length: vars(drawer) for length, drawer in self._drawers.items()}

    @classmethod
    def from_data(cls, data: dict[int, dict[str, Any]]) -> Self:
        index = cls((), frozenset())
        for length, fields in data.items():
            vars(index[length]).update(fields)
        return index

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
    recipe = sha256(Path(__file__).read_bytes() + repr(DECK).encode()).hexdigest()[:12]
    name = f"rare-{words.fingerprint}-{recipe}"
    return Index.from_data(cached(name, lambda: _build_rare_index(words).as_data()))


def _build_rare_index(words: Lexicon) -> Index:
    common = frozenset(words.words(common_only=True, max_length=LARGEST_HAND))
    rare = filterfalse(common.__contains__, words.words(max_length=LARGEST_HAND))
    return Index(rare, words.rude_words)
