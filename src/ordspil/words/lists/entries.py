"""One entry of a list, and the reasons to leave one out."""

from enum import StrEnum
from typing import NamedTuple

from ordspil.words.alphabet import MAX_LENGTH, MIN_LENGTH, is_playable, normalise


class Skip(StrEnum):
    """Why an entry is not taken."""

    ALREADY_VALID = "already_valid"
    REMOVED = "removed"
    NAME = "name"
    ABBREVIATION = "abbreviation"
    FRAGMENT = "fragment"
    NOT_NORMED = "not_normed"
    LENGTH = "length"
    NOT_LETTERS = "not_letters"
    HEADING = "heading"


class Entry(NamedTuple):
    text: str
    """As written."""
    word: str
    skip: Skip | None
    lemma: str | None
    """None in a list that does not say what its entries are."""


def entry(text: str, skip: Skip | None = None, lemma: str | None = None) -> Entry:
    word = normalise(text)
    # Typed text may have stray spaces, but in a list "i dag" is two words.
    if skip or (is_playable(word) and len(text.split()) == 1):
        return Entry(text, word, skip, lemma)
    fits = MIN_LENGTH <= len(word) <= MAX_LENGTH
    return Entry(
        text, word, Skip.LENGTH if text.isalpha() and not fits else Skip.NOT_LETTERS, lemma
    )
