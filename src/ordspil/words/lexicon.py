"""A word list, and which of its words are common and which are rude."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import chain, filterfalse
from typing import Self

from ordspil.words.alphabet import MAX_LENGTH, MIN_LENGTH, is_playable
from ordspil.words.grammar import Reading
from ordspil.words.groups import WordGroup

Grammar = Callable[[str], tuple[Reading, ...]]


def _no_grammar(word: str) -> tuple[Reading, ...]:
    return ()


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    by_length: dict[int, list[str]] = {length: [] for length in range(MIN_LENGTH, MAX_LENGTH + 1)}
    for word in words:
        if not is_playable(word):
            raise ValueError(f"{word!r} is not {MIN_LENGTH} to {MAX_LENGTH} upper-case letters")
        by_length[len(word)].append(word)
    return by_length


def grouped(words: Iterable[str]) -> list[WordGroup]:
    """A group for every length. Raises ValueError for a word that cannot be played."""
    return [WordGroup.of(length, some) for length, some in _by_length(words).items()]


class Lexicon:
    """An immutable list of normalised words: shortest first, then in alphabetical order.

    Two lexicons with the same words and marks have the same `fingerprint`, and are equal.
    """

    def __init__(
        self,
        shelves: Iterable[WordGroup],
        common: Iterable[WordGroup] | None,
        rude: Iterable[str],
        grammar: Grammar = _no_grammar,
    ) -> None:
        """`shelves` has the words, in a group for each length.

        `common` is None where every word is. Either mark may name words that are absent.
        """
        self._groups = {group.length: group for group in shelves}
        self._common = self._groups if common is None else {g.length: g for g in common}
        self._rude = frozenset(rude)
        self._grammar = grammar
        digests = [group.digest for group in chain(self._groups.values(), self._common.values())]
        rude_text = "\n".join(sorted(self._rude)).encode()
        self.fingerprint = sha256(b"".join([*digests, rude_text])).hexdigest()[:24]

    @classmethod
    def of(
        cls, words: Iterable[str], common: Iterable[str] | None = None, rude: Iterable[str] = ()
    ) -> Self:
        """A lexicon of normalised words, all of them common unless `common` says which."""
        return cls(grouped(words), None if common is None else grouped(common), rude)

    @property
    def groups(self) -> Iterable[WordGroup]:
        """The words by length, the shortest first."""
        return self._groups.values()

    shelves = groups  # Release 1.0.0's name.

    @property
    def rude_words(self) -> frozenset[str]:
        """Every rude word known, also those that are not valid."""
        return self._rude

    def __contains__(self, word: str) -> bool:
        group = self._groups.get(len(word))
        return group is not None and group.holds(word)

    def __len__(self) -> int:
        return sum(map(len, self.groups))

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
        group = self._common.get(len(word))
        return group is not None and group.holds(word) and word in self

    def is_rude(self, word: str) -> bool:
        """Whether the word is one that a computer must not show, valid or not."""
        return word in self._rude

    def words(
        self, *, common_only: bool = False, polite_only: bool = False, max_length: int = MAX_LENGTH
    ) -> Iterator[str]:
        groups = self._common if common_only else self._groups
        words: Iterator[str] = chain(*(g for g in groups.values() if g.length <= max_length))
        if groups is not self._groups:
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
        groups = [
            self._groups[length].toggled(set(words)) if words else self._groups[length]
            for length, words in _by_length(changes).items()
        ]
        common = None if self._common is self._groups else self._common.values()
        return type(self)(groups, common, self._rude, self._grammar)
