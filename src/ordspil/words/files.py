"""Word lists on disk: the one in the package, and those that people bring."""

import gzip
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from ordspil.words.alphabet import MIN_LENGTH
from ordspil.words.grammar import Reading
from ordspil.words.groups import WordGroup
from ordspil.words.letter_words import LETTER_WORDS
from ordspil.words.lexicon import Lexicon, WhyNot, grouped
from ordspil.words.lists import read_entries
from ordspil.words.paradigms import Paradigms

_EXAMPLES = 3


def data_text(name: str) -> str:
    packed = files(__package__).joinpath("data", f"{name}.txt.gz").read_bytes()
    return gzip.decompress(packed).decode()


def _groups(name: str) -> list[WordGroup]:
    # The file is the text of each group, with a blank line after each.
    texts = data_text(name).split("\n\n")[:-1]
    return [WordGroup(length, text + "\n") for length, text in enumerate(texts, MIN_LENGTH)]


@cache
def _paradigms() -> Paradigms:
    return Paradigms(data_text("paradigms"))


def _readings(word: str) -> tuple[Reading, ...]:
    return _paradigms().readings(word)


@cache
def _left_out() -> dict[WhyNot, Lexicon]:
    return {
        "abbreviation": Lexicon(_groups("abbreviations"), None, ()),
        "name": Lexicon(_groups("names"), None, ()),
    }


def _why_not(word: str) -> WhyNot | None:
    if word in LETTER_WORDS:
        return "abbreviation"
    return next((reason for reason, words in _left_out().items() if word in words), None)


@cache
def builtin() -> Lexicon:
    """The Danish word list that comes with Ordspil."""
    words, common, known = map(_groups, ("words", "common", "known"))
    return Lexicon(words, common, data_text("rude").split(), _readings, known, _why_not)


@dataclass(frozen=True)
class WordFile:
    lexicon: Lexicon
    skipped: int
    """How many entries cannot be played."""
    examples: tuple[str, ...]
    """The first few of them, as written."""


def read_word_file(path: Path) -> WordFile:
    """Read a list as any editor or spreadsheet saves it. Raises BadInput if it has no word."""
    words, skipped, examples = set(), 0, list[str]()
    for entry in read_entries(path):
        if entry.skip is None:
            words.add(entry.word)
            continue
        skipped += 1
        if len(examples) < _EXAMPLES:
            examples.append(entry.text)
    return WordFile(_marked(words), skipped, tuple(examples))


def _marked(words: set[str]) -> Lexicon:
    danish = builtin()
    common = words.intersection(danish.words(common_only=True))
    # The weaker levels play only common words. In a list of another language or subject, too
    # few are common in Danish to play with, so there every word counts as common.
    enough = len(common) >= min(5_000, len(words) / 2)
    return Lexicon(
        grouped(words),
        grouped(common) if enough else None,
        danish.rude_words,
        danish.readings,
        grouped(words.intersection(danish.words(known_only=True))) if enough else None,
        danish.why_not,
    )
