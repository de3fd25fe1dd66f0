"""A word list, and which of its words are known, common or rude."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from hashlib import sha256
from itertools import chain, filterfalse
from typing import Literal, Self

from ordspil.words.alphabet import MAX_LENGTH, MIN_LENGTH, is_playable
from ordspil.words.grammar import Reading
from ordspil.words.groups import WordGroup

Grammar = Callable[[str], tuple[Reading, ...]]
WhyNot = Literal["name", "abbreviation"]
_Groups = Mapping[int, WordGroup]


def _no_grammar(word: str) -> tuple[Reading, ...]:
    return ()


def _no_reason(word: str) -> None:
    return None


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


def _holds(groups: _Groups, word: str) -> bool:
    group = groups.get(len(word))
    return group is not None and group.holds(word)


def _changed(groups: _Groups, wanted: Mapping[str, bool]) -> list[WordGroup]:
    """The groups with each of these words in or out. Those that do not change are shared."""
    changes = (word for word, held in wanted.items() if held != _holds(groups, word))
    return [
        groups[length].toggled(set(words)) if words else groups[length]
        for length, words in _by_length(changes).items()
    ]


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
        known: Iterable[WordGroup] | None = None,
        why_not: Callable[[str], WhyNot | None] = _no_reason,
    ) -> None:
        """`shelves` has the words, in a group for each length.

        `common` or `known` is None where every word is, and `known` must hold the common words.
        Any mark may name words that are absent.
        """
        self._groups = {group.length: group for group in shelves}
        self._common = self._groups if common is None else {g.length: g for g in common}
        self._known = self._groups if known is None else {g.length: g for g in known}
        self._rude = frozenset(rude)
        self._grammar = grammar
        self._why_not = why_not
        marks = (self._groups, self._common, self._known)
        digests = [group.digest for groups in marks for group in groups.values()]
        rude_text = "\n".join(sorted(self._rude)).encode()
        self.fingerprint = sha256(b"".join([*digests, rude_text])).hexdigest()[:24]

    @classmethod
    def of(
        cls,
        words: Iterable[str],
        common: Iterable[str] | None = None,
        rude: Iterable[str] = (),
        known: Iterable[str] | None = None,
    ) -> Self:
        """A lexicon of normalised words, all of them common unless `common` says which.

        `known` says which of the others are known. By default they all are.
        """
        if common is None:
            return cls(grouped(words), None, rude)
        common = set(common)
        in_use = None if known is None else grouped(common.union(known))
        return cls(grouped(words), grouped(common), rude, known=in_use)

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
        return _holds(self._groups, word)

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
        return _holds(self._common, word) and word in self

    def is_known(self, word: str) -> bool:
        """Whether the word is valid, and in real use. Every common word is known."""
        return _holds(self._known, word) and word in self

    def is_rude(self, word: str) -> bool:
        """Whether the word is one that a computer must not show, valid or not."""
        return word in self._rude

    def words(
        self,
        *,
        common_only: bool = False,
        known_only: bool = False,
        polite_only: bool = False,
        max_length: int = MAX_LENGTH,
    ) -> Iterator[str]:
        groups = self._common if common_only else self._known if known_only else self._groups
        words: Iterator[str] = chain(*(g for g in groups.values() if g.length <= max_length))
        if groups is not self._groups:
            words = filter(self.__contains__, words)
        return filterfalse(self._rude.__contains__, words) if polite_only else words

    def readings(self, word: str) -> tuple[Reading, ...]:
        """What a valid word is a form of. Empty where the source does not tell."""
        return self._grammar(word) if word in self else ()

    def why_not(self, word: str) -> WhyNot | None:
        """What a word that is not valid is instead, where the source tells."""
        return None if word in self else self._why_not(word)

    def edited(self, added: Iterable[str], removed: Iterable[str]) -> Self:
        """This list with some words added and some removed; a word given as both is removed.

        An added word is neither common nor known, unless every word is.
        """
        wanted = dict.fromkeys(added, True) | dict.fromkeys(removed, False)
        if all(held == (word in self) for word, held in wanted.items()):
            return self
        common, known = (
            None if mark is self._groups else mark.values() for mark in (self._common, self._known)
        )
        groups = _changed(self._groups, wanted)
        return type(self)(groups, common, self._rude, self._grammar, known, self._why_not)

    def marked(self, common: Mapping[str, bool], rude: Mapping[str, bool]) -> Self:
        """This list with some words' marks set or cleared. A word made common becomes known."""
        if not common and not rude:
            return self
        return type(self)(
            self.groups,
            _changed(self._common, common),
            (word for word in (*self._rude, *rude) if rude.get(word, True)),
            self._grammar,
            _changed(self._known, {word: True for word in common if common[word]}),
            self._why_not,
        )
