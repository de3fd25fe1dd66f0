"""The sources that tell whether a word is in use."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

import numpy as np
from numpy.typing import NDArray

from tools.wordlist.lexeme import Kind, Lexeme

Vectors = dict[str, NDArray[np.float32]]


@dataclass(frozen=True)
class Witnesses:
    spelling: frozenset[str]
    """A second spell checker's words."""
    danish: dict[str, float]
    """Zipf frequencies in Danish text, where names and English abound."""
    english: dict[str, float]
    names: frozenset[str]
    """In lower case."""
    web: dict[str, int]
    """Ranks by frequency on the web, where case counts."""

    def rank(self, text: str) -> float:
        return self.web.get(text, inf)

    def may_be_foreign_or_a_name(self, text: str) -> bool:
        return text in self.names or self.english.get(text, 0) > self.danish.get(text, 0)

    def is_mostly_capitalised(self, text: str) -> bool:
        return min(self.rank(text.capitalize()), self.rank(text.upper())) < self.rank(text) / 2

    def confirm(self, text: str) -> bool:
        in_use = text in self.danish and not self.may_be_foreign_or_a_name(text)
        return in_use or text in self.spelling

    def confirm_parts(self, text: str) -> bool:
        """Whether it is a compound of two words, each of four letters or more."""
        cuts = range(4, len(text) - 3)
        return any(text[:cut] in self.spelling and text[cut:] in self.spelling for cut in cuts)


def names_in(lexemes: Iterable[Lexeme]) -> frozenset[str]:
    names = {lexeme.lemma.lower() for lexeme in lexemes if lexeme.kind is Kind.NAME}
    return frozenset(names | {name + "s" for name in names})
