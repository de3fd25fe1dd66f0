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
from ordspil.words.columns import all_words, columns, members
from ordspil.words.lexicon import Lexicon
from ordspil.words.shelf import Shelf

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

    def __init__(self, shelves: Iterable[Shelf], select: Callable[[Shelf], int]) -> None:
        self._found = [(shelf, select(shelf)) for shelf in shelves if len(shelf)]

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
        for shelf, words in self._found:
            if skipped < words.bit_count():
                yield from (shelf[place] for place in islice(members(shelf, words), skipped, None))
            skipped = max(0, skipped - words.bit_count())


def prepare(lexicon: Lexicon) -> None:
    """Index the list now, so that the first search is as quick as the later ones."""
    with_any_of(lexicon, ALPHABET[0])


def from_letters(lexicon: Lexicon, letters: str) -> Matches:
    """The words that some or all of the letters spell, longest first. ? is a blank."""
    tiles = Counter(_read(letters.replace(_ANY_RUN, _ANY_LETTER), _ANY_LETTER))
    fitting = [shelf for shelf in lexicon.shelves if shelf.length <= tiles.total()]
    blanks = tiles.pop(_ANY_LETTER, 0)

    def spelt(shelf: Shelf) -> int:
        everything = all_words(shelf)
        # Item n of a tally is the set of the words that have asked for more than n such tiles.
        tallies = {letter: [0] * count for letter, count in tiles.items()}
        blank_tally = [0] * (blanks + 1)
        for having in columns(shelf):
            served = 0
            for letter, tally in tallies.items():
                asking = having(letter)
                served |= asking ^ _count(tally, asking)
            _count(blank_tally, everything ^ served)
        return everything ^ blank_tally[-1]

    return Matches(reversed(fitting), spelt)


def _count(tally: list[int], words: int) -> int:
    """Add one to these words' counts. Returns the words whose tally was full already."""
    for index, before in enumerate(tally):
        tally[index], words = before | words, before & words
    return words


def by_pattern(lexicon: Lexicon, pattern: str) -> Matches:
    """The words that fit, shortest first. ? stands for one letter, and * for any number."""
    symbols = re.sub(r"\*+", _ANY_RUN, _read(pattern, _ANY_LETTER + _ANY_RUN))
    fixed = len(symbols.replace(_ANY_RUN, ""))
    longest = MAX_LENGTH if _ANY_RUN in symbols else fixed

    def fitting(shelf: Shelf) -> int:
        # Item n is the set of the words whose letters so far fit the first n symbols.
        reached = [all_words(shelf), *[0] * len(symbols)]
        if symbols.startswith(_ANY_RUN):
            reached[1] = reached[0]
        for having in columns(shelf):
            before, reached = reached, [0]
            for index, symbol in enumerate(symbols):
                if symbol == _ANY_RUN:
                    reached.append(reached[index] | before[index + 1])
                elif symbol == _ANY_LETTER:
                    reached.append(before[index])
                else:
                    reached.append(before[index] & having(symbol))
        return reached[-1]

    return Matches((s for s in lexicon.shelves if fixed <= s.length <= longest), fitting)


def of_length(lexicon: Lexicon, length: int) -> Matches:
    return Matches((shelf for shelf in lexicon.shelves if shelf.length == length), all_words)


def with_any_of(lexicon: Lexicon, letters: str) -> Matches:
    """The words that have at least one of the letters, shortest first."""
    wanted = set(_read(letters, ""))

    def having_one(shelf: Shelf) -> int:
        found = 0
        for having in columns(shelf):
            for letter in wanted:
                found |= having(letter)
        return found

    return Matches(lexicon.shelves, having_one)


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
