"""A word list in the engine's two forms, built once and then kept on disk."""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from ordspil import diskcache
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core.codes import TILE_CODES
from ordspil.ordkamp.engine.lexicon.anagrams import Anagrams, sized_for
from ordspil.ordkamp.engine.lexicon.graph import Graph
from ordspil.ordkamp.engine.lexicon.graph_builder import GraphBuilder
from ordspil.words import ALPHABET, Lexicon

Progress = Callable[[float], None]
"""Told how much of a build is done, from 0 to 1."""

# A shorter list is built in an instant, and would only push a long one out of the cache.
MIN_WORDS_TO_STORE = 2_000
_TO_CODES = bytes.maketrans(
    ALPHABET.encode("latin-1"), bytes(TILE_CODES[letter] for letter in ALPHABET)
)


class Vocabulary(IntEnum):
    """The words that a move may form. Those already on the board may be anything."""

    ALL = 1
    POLITE = 2
    COMMON = 3
    """Common and polite."""
    KNOWN = 4
    """Known and polite."""


TIERS = {Vocabulary.ALL: 1, Vocabulary.POLITE: 2, Vocabulary.KNOWN: 3, Vocabulary.COMMON: 4}
"""Each lies within the one before, so the tables need only a word's highest tier."""


@dataclass(frozen=True, eq=False)
class WordTables:
    graph: Graph
    anagrams: Anagrams


def tables_for(words: Lexicon, progress: Progress) -> WordTables:
    name = f"engine/{words.fingerprint}-{_format()}"
    arrays = diskcache.load(name)
    if arrays is None:
        arrays = _build(words, progress)
        if len(words) >= MIN_WORDS_TO_STORE:
            diskcache.store(name, arrays)
    nodes, *index = arrays
    return WordTables(Graph(nodes), Anagrams(*index))


def _format() -> str:
    """Names the tables' format by what the running code makes of a small list.

    Unlike a version number, that cannot be forgotten, or come from a newer source file than the
    compiled code does.
    """
    words = [ALPHABET[:15], ALPHABET[14:], "AB", "ABE", "BE"]
    sample = Lexicon.of(words, common=["AB"], rude=["BE"], known=["ABE"])
    return diskcache.checksum("", _build(sample, lambda done: None)).hex()[:8]


def _build(words: Lexicon, progress: Progress) -> list[c.Numbers]:
    progress(0)
    by_length = {length: _encoded(words, group) for length, group in groupby(words, len)}
    progress(0.1)
    nodes = _build_graph(by_length, len(words), lambda done: progress(0.1 + 0.75 * done))

    anagrams = sized_for({length: len(text) // (length + 1) for length, text in by_length.items()})
    offset, total = 0, sum(map(len, by_length.values()))
    for length, text in by_length.items():
        anagrams.add_words(text, length, offset)
        offset += len(text)
        progress(0.85 + 0.15 * offset / total)
    return [nodes, *anagrams.tables]


def _encoded(lexicon: Lexicon, words: Iterator[str]) -> bytes:
    """The letters of each word, and then its tier."""
    text = bytearray()
    for word in words:
        text += word.encode("latin-1")
        text.append(TIERS[_narrowest(lexicon, word)])
    return bytes(text).translate(_TO_CODES)


def _narrowest(lexicon: Lexicon, word: str) -> Vocabulary:
    if lexicon.is_rude(word):
        return Vocabulary.ALL
    if not lexicon.is_known(word):
        return Vocabulary.POLITE
    return Vocabulary.COMMON if lexicon.is_common(word) else Vocabulary.KNOWN


def _build_graph(by_length: dict[int, bytes], count: int, progress: Progress) -> c.Numbers:
    builder = GraphBuilder()
    in_order = heapq.merge(*(_decoded(text, length) for length, text in by_length.items()))
    for number, (letters, tier) in enumerate(in_order):
        builder.add_word(letters, tier)
        if not number % 10_000:
            progress(0.3 * number / count)
    builder.turn()
    for letter in range(1, c.KINDS):
        builder.add_prefixes(letter)
        progress(0.3 + 0.7 * letter / c.KINDS)
    return builder.finish()


def _decoded(text: bytes, length: int) -> Iterator[tuple[bytes, int]]:
    for start in range(0, len(text), length + 1):
        yield text[start : start + length], text[start + length]
