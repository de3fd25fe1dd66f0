"""The computer players. Each gets its seat's view and the word list, and nothing else."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple

from ordspil.backword.actions import Action, Guess, Lay, Wait
from ordspil.backword.computer import easy, hard, medium
from ordspil.backword.computer.clues import Clues
from ordspil.backword.index import common_index, rare_index
from ordspil.backword.view import View
from ordspil.game import Context
from ordspil.words import Lexicon

_HINT_LENGTH = 5


class Level(NamedTuple):
    lay: Callable[[View, Context], str | None]
    """A polite word from the hand, or None if it holds none that the level knows."""
    guess: Callable[[Clues, Context], str | None]
    """A guess, or None to finish with the letter."""


LEVELS = {
    "easy": Level(easy.lay, easy.guess),
    "medium": Level(medium.lay, medium.guess),
    "hard": Level(hard.lay, hard.guess),
}


def choose(view: View, level: str, context: Context) -> Action:
    if view.word is None:
        return Lay(LEVELS[level].lay(view, context) or _last_resort(view.hand or "", context.words))
    word = LEVELS[level].guess(Clues.of(view), context)
    return Guess(word) if word else Wait()


def hint(hand: str, words: Lexicon) -> str | None:
    """A fair word for a person who is stuck: common and polite, but seldom the best there is."""
    known = common_index(words).polite_words(hand)
    return min(known, key=lambda word: abs(len(word) - _HINT_LENGTH), default=None)


def _last_resort(hand: str, words: Lexicon) -> str:
    """For a hand with no common word, as when the list is tiny, or was edited after the deal."""
    pairs = (pair for pair in map("".join, permutations(hand, 2)) if not words.is_rude(pair))
    return next(rare_index(words).polite_words(hand), None) or next(pairs)
