"""The deck, and how cards spell a word."""

from collections import Counter

_CARDS_EACH = {
    15: "E",
    9: "R",
    7: "NST",
    6: "AIL",
    5: "D",
    4: "GKO",
    3: "MU",
    2: "BFHPVÆØ",
    1: "CJYÅ",
}
DECK = Counter({letter: count for count, letters in _CARDS_EACH.items() for letter in letters})
LARGEST_HAND = 12


def missing_cards(word: str, hand: str) -> str:
    """The cards that the word needs and the hand lacks."""
    return "".join((Counter(word) - Counter(hand)).elements())


def turning_order(length: int, direction: str) -> range:
    """The places in a word, counted in reading order, in the order that their cards are turned."""
    return range(length) if direction == "forward" else range(length - 1, -1, -1)


def face_up(word: str, count: int, direction: str) -> str:
    """What shows of a word, in reading order, when so many cards are turned."""
    return word[:count] if direction == "forward" else word[len(word) - count :]
