"""A shelf read downwards, so that one operation on an integer asks all its words a question.

A set of words is an integer with a bit for each word, the first word in the highest bit.
"""

from collections.abc import Callable, Iterator, Sequence
from weakref import WeakKeyDictionary

from ordspil.words.alphabet import ALPHABET
from ordspil.words.shelf import Shelf

Column = Callable[[str], int]
"""Gives the set of the words that have a letter in this column."""

# A column is kept as five sets: one for each bit of a letter's number in the alphabet.
_DIGITS = [
    bytes.maketrans(
        ALPHABET.encode("latin-1"), bytes(b"01"[n >> bit & 1] for n in range(len(ALPHABET)))
    )
    for bit in range(5)
]
_planes: WeakKeyDictionary[Shelf, list[list[int]]] = WeakKeyDictionary()


def all_words(shelf: Shelf) -> int:
    return (1 << len(shelf)) - 1


def columns(shelf: Shelf) -> Iterator[Column]:
    """The columns of a shelf that has words. The first call for a shelf indexes it."""
    if shelf not in _planes:
        text, width = shelf.text.encode("latin-1"), shelf.length + 1
        letters = (text[position::width] for position in range(shelf.length))
        _planes[shelf] = [[int(down.translate(bit), 2) for bit in _DIGITS] for down in letters]
    everything = all_words(shelf)
    return (_column(planes, everything) for planes in _planes[shelf])


def _column(planes: Sequence[int], everything: int) -> Column:
    low, high = _split(everything, planes[:3]), _split(everything, planes[3:])

    def having(letter: str) -> int:
        number = ALPHABET.index(letter)
        return low[number % 8] & high[number // 8]

    return having


def _split(words: int, planes: Sequence[int]) -> list[int]:
    """Item n is the set of the words whose bits in these planes make the number n."""
    groups = [words]
    for plane in planes:
        ones = [group & plane for group in groups]
        groups = [group ^ one for group, one in zip(groups, ones, strict=True)] + ones
    return groups


def members(shelf: Shelf, words: int) -> Iterator[int]:
    """The places on the shelf of the words in the set."""
    bits, place = f"{words:0{len(shelf)}b}", -1
    while (place := bits.find("1", place + 1)) >= 0:
        yield place
