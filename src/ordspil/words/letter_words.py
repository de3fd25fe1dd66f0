"""Abbreviations that Danes use as words, which Ordkamp's house rule `letter_words` lets in."""

from importlib.resources import files
from types import MappingProxyType

from ordspil.words.alphabet import normalise


def _read() -> dict[str, str]:
    lines = files(__package__).joinpath("letter_words.txt").read_text("utf-8").splitlines()
    entries = (line.split(maxsplit=1) for line in lines if line and not line.startswith("#"))
    return {normalise(word): meaning for word, meaning in entries}


LETTER_WORDS = MappingProxyType(_read())
"""Each with what it means, in Danish."""
