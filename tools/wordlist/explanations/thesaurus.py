"""Stavekontrolden's thesaurus, in the format of MyThes.

An entry is a line `word|count`, and then a line for each sense: `|term|term (label)|…`. It tells
neither a word's class nor which sense is the usual one.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ordspil.words.alphabet import danish_order
from tools.wordlist.curated import curated

_NARROWER = "(underbegreb)"
_SLANG = "(daglig tale)"
_CRUDE_LABELS = ("(vulgær)", "(rå/ondsindet)")
_LABELS = re.compile(r" \((underbegreb|daglig tale|fagudtryk|vulgær|rå/ondsindet)\)")


class Sense(NamedTuple):
    synonyms: tuple[str, ...]
    is_loose: bool
    """From the part of the source that groups related words, such as pige and dreng."""


class Thesaurus:
    """It leaves out crude words, and the crude senses of polite ones."""

    def __init__(self, text: str, is_rude: Callable[[str], bool]) -> None:
        lines = list(_lines(text))
        labelled = {
            _bare(term)
            for _, terms in lines
            for term in terms
            if any(label in term for label in _CRUDE_LABELS)
        }
        self._is_rude = is_rude
        self._labelled = labelled
        self._unfit = tuple(curated("unfit_to_explain"))
        self._senses = defaultdict[str, list[Sense]](list)
        self._broader = defaultdict[str, list[str]](list)
        # KANON and JERN are both listed under one rude word, which shows the sense they share.
        self._crude_senses = defaultdict[str, set[str]](set)
        for word, terms in lines:
            narrower = [_bare(term) for term in terms if _NARROWER in term]
            plain = tuple(
                _bare(term) for term in terms if _NARROWER not in term and _SLANG not in term
            )
            if self.is_crude(word):
                for term in (*narrower, *plain):
                    self._crude_senses[term].add(word)
            for term in narrower:
                self._broader[term].append(word)
            if plain and not narrower:
                is_loose = len(plain) > 2 and list(plain) == sorted(plain, key=_alphabetical)
                self._senses[word].append(Sense(plain, is_loose))

    def is_crude(self, term: str) -> bool:
        return term in self._labelled or any(
            self._is_rude(word) or word.startswith(self._unfit) or word.endswith(self._unfit)
            for word in term.split()
        )

    def senses(self, word: str) -> list[Sense]:
        return [
            Sense(polite, sense.is_loose)
            for sense in self._senses.get(word, ())
            if (polite := tuple(term for term in sense.synonyms if self._is_polite(word, term)))
            and 2 * len(polite) > len(sense.synonyms)
        ]

    def broader(self, word: str) -> list[str]:
        """What the word is a kind of."""
        terms = dict.fromkeys(self._broader.get(word, ()))
        return [term for term in terms if self._is_polite(word, term)]

    def _is_polite(self, word: str, term: str) -> bool:
        return not self.is_crude(term) and not self._crude_senses[word] & self._crude_senses[term]


def _lines(text: str) -> Iterator[tuple[str, list[str]]]:
    word = ""
    for line in text.splitlines()[1:]:
        head, *terms = line.split("|")
        if head:
            word = head
        else:
            yield word, terms


def _bare(term: str) -> str:
    return _LABELS.sub("", term)


def _alphabetical(term: str) -> str:
    return danish_order(term.upper())
