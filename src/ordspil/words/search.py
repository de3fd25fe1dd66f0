"""Finding words: from letters, by pattern, by length, and by a letter that they have.

Queries are typed text. An answer is counted at once, and its words are unpacked a page at a time.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from ordspil.errors import BadInput
from ordspil.words.alphabet import ALPHABET, MAX_LENGTH, normalise
from ordspil.words.bitsets import LetterIndex, add_to_tally
from ordspil.words.groups import WordGroup
from ordspil.words.lexicon import Lexicon

MAX_LETTERS = MAX_LENGTH
"""The most letters and blanks in a query. A pattern's stars come on top."""
MAX_QUERY = 100
"""The most characters in a query, as typed."""
PAGE_SIZE = 200

_ANY_LETTER, _ANY_RUN = "?", "*"
_OTHER_BLANKS = str.maketrans("._", _ANY_LETTER * 2)

Fault = Literal["empty", "too_long", "bad_character"]


class BadQuery(BadInput):
    def __init__(self, reason: Fault, message: str) -> None:
        super().__init__(message)
        self.reason = reason


@dataclass(frozen=True)
class Page:
    words: tuple[str, ...]
    number: int
    """Counted from 1."""
    pages: int
    total: int


class Matches:
    """The words that a search found, in alphabetical order within each length."""

    def __init__(self, groups: Iterable[WordGroup], select: Callable[[LetterIndex], int]) -> None:
        indexes = (group.letter_index for group in groups if len(group))
        self._found = [(index, select(index)) for index in indexes]

    def __len__(self) -> int:
        return sum(words.bit_count() for _, words in self._found)

    def __iter__(self) -> Iterator[str]:
        return self._after(0)

    def page(self, number: int = 1, size: int = PAGE_SIZE) -> Page:
        """The page with this number, or the nearest one that there is."""
        pages = max(1, -(-len(self) // size))
        number = min(max(number, 1), pages)
        words = islice(self._after((number - 1) * size), size)
        return Page(tuple(words), number, pages, len(self))

    def _after(self, skipped: int) -> Iterator[str]:
        for index, words in self._found:
            if skipped < words.bit_count():
                yield from index.words(words, skipped)
            skipped = max(0, skipped - words.bit_count())


def prepare(lexicon: Lexicon) -> None:
    """Index the list now, so that the first search is as quick as the later ones."""
    with_any_of(lexicon, ALPHABET[0])


def from_letters(lexicon: Lexicon, letters: str) -> Matches:
    """The words that some or all of the letters spell, longest first. ? is a blank."""
    tiles = Counter(_read(letters.replace(_ANY_RUN, _ANY_LETTER), _ANY_LETTER))
    fitting = [group for group in lexicon.groups if group.length <= tiles.total()]
    blanks = tiles.pop(_ANY_LETTER, 0)

    def spelt(index: LetterIndex) -> int:
        # Each letter of a word uses a tile while there is one, and else a blank.
        tallies = {letter: [0] * count for letter, count in tiles.items()}
        blank_tally = [0] * (blanks + 1)
        for position in range(index.length):
            with_a_tile = 0
            for letter, tally in tallies.items():
                having = index.having(letter, position)
                with_a_tile |= having ^ add_to_tally(tally, having)
            add_to_tally(blank_tally, index.all_words ^ with_a_tile)
        return index.all_words ^ blank_tally[-1]

    return Matches(reversed(fitting), spelt)


def by_pattern(lexicon: Lexicon, pattern: str) -> Matches:
    """The words that fit, shortest first. ? stands for one letter, and * for any number."""
    symbols = re.sub(r"\*+", _ANY_RUN, _read(pattern, _ANY_LETTER + _ANY_RUN))
    fixed = len(symbols.replace(_ANY_RUN, ""))
    longest = MAX_LENGTH if _ANY_RUN in symbols else fixed

    def fitting(index: LetterIndex) -> int:
        # Item n is the set of the words whose letters so far fit the first n symbols.
        reached = [index.all_words, *[0] * len(symbols)]
        if symbols.startswith(_ANY_RUN):
            reached[1] = reached[0]
        for position in range(index.length):
            before, reached = reached, [0]
            for n, symbol in enumerate(symbols):
                if symbol == _ANY_RUN:
                    reached.append(reached[n] | before[n + 1])
                elif symbol == _ANY_LETTER:
                    reached.append(before[n])
                else:
                    reached.append(before[n] & index.having(symbol, position))
        return reached[-1]

    return Matches((g for g in lexicon.groups if fixed <= g.length <= longest), fitting)


def of_length(lexicon: Lexicon, length: int) -> Matches:
    groups = (group for group in lexicon.groups if group.length == length)
    return Matches(groups, lambda index: index.all_words)


def with_any_of(lexicon: Lexicon, letters: str) -> Matches:
    """The words that have at least one of the letters, shortest first."""
    wanted = set(_read(letters, ""))

    def having_one(index: LetterIndex) -> int:
        found = 0
        for position in range(index.length):
            for letter in wanted:
                found |= index.having(letter, position)
        return found

    return Matches(lexicon.groups, having_one)


def _read(typed: str, wildcards: str) -> str:
    too_long = BadQuery("too_long", f"a search takes at most {MAX_LETTERS} letters")
    if len(typed) > MAX_QUERY:
        raise too_long
    query = normalise(typed)
    if wildcards:
        query = query.translate(_OTHER_BLANKS)
    if not query:
        raise BadQuery("empty", "there is nothing to search for")
    for character in query:
        if character not in ALPHABET + wildcards:
            allowed = " or ".join(["one of the 29 letters", *wildcards])
            raise BadQuery("bad_character", f"{character!r} is not {allowed}")
    if len(query.replace(_ANY_RUN, "")) > MAX_LETTERS:
        raise too_long
    return query
