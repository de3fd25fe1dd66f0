"""A bit-set index of words, by which letter they have at each position.

A set of words is an integer with a bit for each word, the first word in the highest bit. So one
AND tests every word at once.
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

from ordspil.words.alphabet import ALPHABET

# A letter's number has five bits. A position keeps a set for each value of the low three and of the
# high two, and a letter is the AND of one of each: 12 sets instead of 29.
_LOW_BITS, _BITS = 3, 5
_HALVES = {letter: divmod(number, 1 << _LOW_BITS) for number, letter in enumerate(ALPHABET)}
# For each bit, a table that turns a letter into the binary digit that its number has there.
_DIGITS = [
    bytes.maketrans(
        ALPHABET.encode("latin-1"), bytes(b"01"[n >> bit & 1] for n in range(len(ALPHABET)))
    )
    for bit in range(_BITS)
]


class LetterIndex(NamedTuple):
    """Words of one length, in any order. The fields are plain data, so that it can be stored."""

    length: int
    text: str
    """The words, with a newline after each."""
    all_words: int
    highs: list[list[int]]
    lows: list[list[int]]

    @classmethod
    def of(cls, length: int, text: str) -> Self:
        encoded, width = text.encode("latin-1"), length + 1
        all_words = (1 << len(text) // width) - 1
        highs, lows = [], []
        for position in range(length):
            letters = encoded[position::width]
            with_bit = [int(letters.translate(digits) or b"0", 2) for digits in _DIGITS]
            highs.append(_by_value(all_words, with_bit[_LOW_BITS:]))
            lows.append(_by_value(all_words, with_bit[:_LOW_BITS]))
        return cls(length, text, all_words, highs, lows)

    def having(self, letter: str, position: int) -> int:
        """The set of the words with this letter at this position."""
        high, low = _HALVES[letter]
        return self.highs[position][high] & self.lows[position][low]

    def words(self, found: int, skipped: int = 0) -> Iterator[str]:
        """The words of a set in the index's order, less the first `skipped`, which must exist."""
        digits, width = f"{found:b}", self.length + 1
        left_out = self.all_words.bit_length() - len(digits)  # the leading zeros
        digit = -1
        for _ in range(skipped):
            digit = digits.find("1", digit + 1)
        while (digit := digits.find("1", digit + 1)) >= 0:
            start = (left_out + digit) * width
            yield self.text[start : start + self.length]


def add_to_tally(tally: list[int], words: int) -> int:
    """Count these words once more. Item n of a tally is the set of those counted over n times.

    Returns the words that have overflowed it.
    """
    for times, before in enumerate(tally):
        tally[times], words = before | words, before & words
    return words


def _by_value(words: int, with_bit: list[int]) -> list[int]:
    """Item n is the set of the words whose bits make the number n, given the set for each bit."""
    sets = [words]
    for bit in with_bit:
        ones = [each & bit for each in sets]
        sets = [each ^ one for each, one in zip(sets, ones, strict=True)] + ones
    return sets
