"""Deals hands that can be played."""

from ordspil.backword.cards import DECK
from ordspil.backword.index import common_index
from ordspil.game import Context

# With a list of a handful of words no hand may hold one, and the deal must still end.
_MOST_TRIES = 200


def deal(seats: int, hand_size: int, context: Context) -> tuple[str, ...]:
    """Hands from one shuffled deck. A hand with no common, polite word is dealt again."""
    index = common_index(context.words)
    stock = list(DECK.elements())
    hands = []
    for _ in range(seats):
        for _ in range(_MOST_TRIES):
            context.chance.shuffle(stock)
            hand = "".join(stock[:hand_size])
            if any(index.polite_words(hand)):
                break
        hands.append(hand)
        del stock[:hand_size]
    return tuple(hands)
