"""The words of one length, packed in one string: a set of them would take ten times the room."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from hashlib import sha256
from typing import Self

from ordspil.words.alphabet import danish_order
from ordspil.words.bitsets import LetterIndex

# A look-up bisects to a block of this many words, and scans it.
_BLOCK = 64
# Iteration unpacks this many words at a time.
_BATCH = 4096


class WordGroup:
    """Words of equal length in alphabetical order. `text` has a newline after each."""

    def __init__(self, length: int, text: str) -> None:
        self.length = length
        self.text = text
        self.digest = sha256(text.encode("latin-1")).digest()
        self._block_size = (length + 1) * _BLOCK
        self._first_words = [
            danish_order(text[start : start + length])
            for start in range(self._block_size, len(text), self._block_size)
        ]

    @classmethod
    def of(cls, length: int, words: Iterable[str]) -> Self:
        return cls(length, "".join(f"{word}\n" for word in sorted(set(words), key=danish_order)))

    @cached_property
    def letter_index(self) -> LetterIndex:
        return LetterIndex.of(self.length, self.text)

    def forget_index(self) -> None:
        """It is several times the size of the words, and is made again if it is asked for."""
        vars(self).pop("letter_index", None)

    def holds(self, word: str) -> bool:
        """Whether the group has this word, which must be of the group's length."""
        start = bisect_right(self._first_words, danish_order(word)) * self._block_size
        return (
            self.text.find(word + "\n", start, start + self._block_size) >= 0 and "\n" not in word
        )

    def __len__(self) -> int:
        return len(self.text) // (self.length + 1)

    def __getitem__(self, index: int) -> str:
        start = index * (self.length + 1)
        return self.text[start : start + self.length]

    def __iter__(self) -> Iterator[str]:
        step = (self.length + 1) * _BATCH
        for start in range(0, len(self.text), step):
            yield from self.text[start : start + step].split()

    def toggled(self, words: Set[str]) -> Self:
        """A group that lacks those of the words that this one holds, and holds the others."""
        width, pieces, copied = self.length + 1, [], 0
        for word in sorted(words, key=danish_order):
            index = bisect_left(self, danish_order(word), key=danish_order)
            pieces.append(self.text[copied * width : index * width])
            if self[index] == word:
                copied = index + 1
            else:
                pieces.append(word + "\n")
                copied = index
        pieces.append(self.text[copied * width :])
        return type(self)(self.length, "".join(pieces))
