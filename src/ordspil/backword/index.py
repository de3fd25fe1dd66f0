"""Finds the words that a hand can make, and those that fit some turned cards.

A set of words is an integer, as in `ordspil.words.bitsets`.
"""

import marshal
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import reduce
from hashlib import sha256
from itertools import filterfalse, groupby
from math import prod
from operator import or_
from typing import NamedTuple, Self

from ordspil import diskcache
from ordspil.backword.cards import DECK, LARGEST_HAND
from ordspil.words import ALPHABET, MIN_LENGTH, Lexicon
from ordspil.words.bitsets import LetterIndex, add_to_tally
from ordspil.words.derived import per_list

# From a letter to how many cards have it, as a table for `bytes.translate`, which is quick.
_CARDS_WITH = bytes(DECK[chr(byte)] for byte in range(256))
# A shorter list is indexed in an instant, and would only push a long one out of the cache.
MIN_WORDS_TO_STORE = 20_000


class Familiarity(IntEnum):
    """Every valid word has exactly one."""

    COMMON = 0
    KNOWN = 1
    OBSCURE = 2

    @classmethod
    def of(cls, word: str, words: Lexicon) -> "Familiarity":
        if words.is_common(word):
            return cls.COMMON
        return cls.KNOWN if words.is_known(word) else cls.OBSCURE


class DeckWords(NamedTuple):
    """Words of one length, the most often dealt first. A search finds only what the deck spells."""

    letters: LetterIndex
    in_deck: int
    rude: int
    tallies: dict[str, list[int]]
    """For each letter, item n is the set of the words that have it more than n times."""

    @classmethod
    def of(cls, length: int, words: Iterable[str], rude: frozenset[str]) -> Self:
        ordered = _most_often_dealt_first(list(words), length)
        letters = LetterIndex.of(length, "\n".join([*ordered, ""]))
        tallies = {letter: [0] * min(length, DECK[letter] + 1) for letter in ALPHABET}
        for letter, tally in tallies.items():
            for position in range(length):
                add_to_tally(tally, letters.having(letter, position))
        rude_set = reduce(or_, (1 << n for n, word in enumerate(ordered[::-1]) if word in rude), 0)
        return cls(letters, letters.all_words ^ _needing_more(tallies, DECK), rude_set, tallies)

    def spelt_by(self, cards: Counter[str]) -> int:
        """The words that need no other cards than these."""
        return self.in_deck & ~_needing_more(self.tallies, cards)

    def showing(self, turned: str, direction: str) -> int:
        """The words that would show these letters, given in reading order."""
        found = self.in_deck
        first = 0 if direction == "forward" else self.letters.length - len(turned)
        for position, letter in enumerate(turned, first):
            found &= self.letters.having(letter, position)
        return found

    def words(self, found: int) -> Iterator[str]:
        """The words of a set, the most often dealt first."""
        return self.letters.words(found)


def _most_often_dealt_first(words: list[str], length: int) -> list[str]:
    """Roughly: by the product of how many cards the deck has of each letter."""
    cards = "".join(words).encode("latin-1").translate(_CARDS_WITH)
    ways = list(map(prod, zip(*(cards[place::length] for place in range(length)), strict=True)))
    return [words[at] for at in sorted(range(len(words)), key=ways.__getitem__, reverse=True)]


def _needing_more(tallies: dict[str, list[int]], cards: Counter[str]) -> int:
    found = 0
    for letter, tally in tallies.items():
        if (held := cards.get(letter, 0)) < len(tally):
            found |= tally[held]
    return found


class Index:
    """The `DeckWords` of each length that a hand can hold."""

    def __init__(self, groups: Iterable[DeckWords]) -> None:
        self._groups = {group.letters.length: group for group in groups}

    @classmethod
    def of(cls, shortest_first: Iterable[str], rude: frozenset[str]) -> Self:
        empty = [DeckWords.of(length, (), rude) for length in range(MIN_LENGTH, LARGEST_HAND + 1)]
        found = [
            DeckWords.of(length, words, rude) for length, words in groupby(shortest_first, len)
        ]
        return cls(empty + found)

    def to_bytes(self) -> bytes:
        # Version 2 has no back-references, so equal indexes give equal bytes.
        return marshal.dumps([(tuple(index), *rest) for index, *rest in self._groups.values()], 2)

    @classmethod
    def from_bytes(cls, data: memoryview) -> Self:
        return cls(DeckWords(LetterIndex(*index), *rest) for index, *rest in marshal.loads(data))

    def __getitem__(self, length: int) -> DeckWords:
        return self._groups[length]

    def polite_words(self, hand: str) -> Iterator[str]:
        """The polite words that a hand can make, longest first."""
        cards = Counter(hand)
        for length in range(len(hand), 1, -1):
            group = self._groups[length]
            yield from group.words(group.spelt_by(cards) & ~group.rude)


@per_list
def common_index(words: Lexicon) -> Index:
    return Index.of(words.words(common_only=True, max_length=LARGEST_HAND), words.rude_words)


@per_list
def indexes(words: Lexicon) -> tuple[Index, ...]:
    """An index for each `Familiarity`."""
    return common_index(words), *_less_common_indexes(words)


def _less_common_indexes(words: Lexicon) -> list[Index]:
    """Kept on disk, as building them is a third of a start."""
    name = f"backword/{words.fingerprint}-{_format()}"
    if stored := diskcache.load(name):
        return [Index.from_bytes(memoryview(each)) for each in stored]
    common = frozenset(words.words(common_only=True, max_length=LARGEST_HAND))
    known = dict.fromkeys(words.words(known_only=True, max_length=LARGEST_HAND))
    obscure = filterfalse(known.__contains__, words.words(max_length=LARGEST_HAND))
    built = [
        Index.of(some, words.rude_words)
        for some in (filterfalse(common.__contains__, known), obscure)
    ]
    if len(words) >= MIN_WORDS_TO_STORE:
        diskcache.store(name, [array("B", index.to_bytes()) for index in built])
    return built


def _format() -> str:
    """Names the stored format by the deck, the tiers, and what this code makes of a small list."""
    sample = Index.of(["ØL", "EN", "CYC", "HUS", "SES"], frozenset(["ØL"]))
    return sha256(sample.to_bytes() + repr((DECK, *Familiarity)).encode()).hexdigest()[:8]
