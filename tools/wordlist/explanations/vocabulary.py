"""The words that an explanation may use, and how alike two words are."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt

import numpy as np

from ordspil.words import Lexicon, WordClass, normalise
from tools.wordlist.witnesses import Vectors

Lemma = tuple[str, WordClass | None]

# Vectors are rounded to whole numbers, so that every machine gets the same products.
_SCALE = 1000


class Vocabulary:
    def __init__(self, lemmas: Iterable[Lemma], words: Lexicon, vectors: Vectors) -> None:
        self._words = words
        self._vectors = vectors
        self._classes = defaultdict[str, set[WordClass | None]](set)
        for text, word_class in lemmas:
            self._classes[text].add(word_class)

    def has(self, text: str, word_class: WordClass | None) -> bool:
        """Whether it is a polite lemma of that class, and in real use."""
        return (
            word_class in self._classes.get(text, ())
            and self._words.is_known(normalise(text))
            and not self.is_rude(text)
        )

    def is_common(self, text: str) -> bool:
        return self._words.is_common(normalise(text))

    def is_rude(self, text: str) -> bool:
        return self._words.is_rude(normalise(text))

    def likeness(self, one: str, other: str) -> float | None:
        """Up to 1, for words that are used alike. None if either is too rare to tell."""
        if one not in self._vectors or other not in self._vectors:
            return None
        a, b = (np.rint(self._vectors[text] * _SCALE).astype(np.int64) for text in (one, other))
        return int(a @ b) / sqrt(int(a @ a) * int(b @ b))
