"""A word list, and which of its words are common and which are rude."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import chain, filterfalse
from typing import Self

from ordspil.words.alphabet import MAX_LENGTH, MIN_LENGTH, is_playable
from ordspil.words.grammar import Reading
from ordspil.words.shelf import Shelf

Grammar = Callable[[str], tuple[Reading, ...]]


def _no_grammar(word: str) -> tuple[Reading, ...]:
    return ()


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {length: [] for length in range(MIN_LENGTH, MAX_LENGTH + 1)}
    for word in words:
        if not is_playable(word):
            raise ValueError(f"{word!r} is not {MIN_LENGTH} to {MAX_LENGTH} upper-case letters")
        groups[len(word)].append(word)
    return groups


def shelve(words: Iterable[str]) -> list[Shelf]:
    """A shelf for every length. Raises ValueError for a word that cannot be played."""
    return [Shelf.of(length, group) for length, group in _by_length(words).items()]


class Lexicon:
    """An immutable list of normalised words: shortest first, then in alphabetical order.

    Two lexicons with the same words and marks have the same `fingerprint`, and are equal.
    """

    def __init__(
        self,
        shelves: Iterable[Shelf],
        common: Iterable[Shelf] | None,
        rude: Iterable[str],
        grammar: Grammar = _no_grammar,
    ) -> None:
        """`common` is None where every word is. Either mark may name words that are absent."""
        self._shelves = {shelf.length: shelf for shelf in shelves}
        self._common = self._shelves if common is None else {s.length: s for s in common}
        self._rude = frozenset(rude)
        self._grammar = grammar
        digests = [shelf.digest for shelf in chain(self._shelves.values(), self._common.values())]
        rude_text = "\n".join(sorted(self._rude)).encode()
        self.fingerprint = sha256(b"".join([*digests, rude_text])).hexdigest()[:24]

    @classmethod
    def of(
        cls, words: Iterable[str], common: Iterable[str] | None = None, rude: Iterable[str] = ()
    ) -> Self:
        """A lexicon of normalised words, all of them common unless `common` says which."""
        return cls(shelve(words), None if common is None else shelve(common), rude)

    @property
    def shelves(self) -> Iterable[Shelf]:
        return self._shelves.values()

    @property
    def rude_words(self) -> frozenset[str]:
        """Every rude word known, also those that are not valid."""
        return self._rude

    def __contains__(self, word: str) -> bool:
        shelf = self._shelves.get(len(word))
        return shelf is not None and shelf.holds(word)

    def __len__(self) -> int:
        return sum(map(len, self.shelves))

    def __iter__(self) -> Iterator[str]:
        return self.words()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __repr__(self) -> str:
        return f"<Lexicon {self.fingerprint} of {len(self)} words>"

    def is_common(self, word: str) -> bool:
        """Whether the word is valid, and one that a family knows. A rude word can be common."""
        shelf = self._common.get(len(word))
        return shelf is not None and shelf.holds(word) and word in self

    def is_rude(self, word: str) -> bool:
        """Whether the word is one that a computer must not show, valid or not."""
        return word in self._rude

    def words(
        self, *, common_only: bool = False, polite_only: bool = False, max_length: int = MAX_LENGTH
    ) -> Iterator[str]:
        shelves = self._common if common_only else self._shelves
        words: Iterator[str] = chain(*(s for s in shelves.values() if s.length <= max_length))
        if shelves is not self._shelves:
            words = filter(self.__contains__, words)
        return filterfalse(self._rude.__contains__, words) if polite_only else words

    def readings(self, word: str) -> tuple[Reading, ...]:
        """What a valid word is a form of. Empty where the source does not tell."""
        return self._grammar(word) if word in self else ()

    def edited(self, added: Iterable[str], removed: Iterable[str]) -> Self:
        """This list with some words added and some removed; a word given as both is removed."""
        unwanted = set(removed)
        changes = {word for word in added if word not in self and word not in unwanted}
        changes.update(word for word in unwanted if word in self)
        if not changes:
            return self
        shelves = [
            self._shelves[length].toggled(set(words)) if words else self._shelves[length]
            for length, words in _by_length(changes).items()
        ]
        common = None if self._common is self._shelves else self._common.values()
        return type(self)(shelves, common, self._rude, self._grammar)
