"""Choosing a word to lay."""

from collections.abc import Sequence
from heapq import merge
from itertools import permutations

from ordspil.backword.cards import face_up
from ordspil.backword.computer.skill import Skill
from ordspil.backword.index import Familiarity, Index, indexes
from ordspil.backword.state import TOKENS
from ordspil.backword.view import View
from ordspil.game import Context
from ordspil.words import Lexicon

_EASILY_SEEN = 3
"""Nobody overlooks a word of so few letters."""
_KNOWS = (1.0, 0.6, 0.3)
"""By familiarity, the chance that a guesser thinks of a word."""


def lay(view: View, skill: Skill, context: Context) -> str:
    hand, words = view.hand or "", context.words
    seen = _longest_seen(hand, skill, context)
    if len(seen) <= 1:
        return seen[0] if seen else _last_resort(hand, words)
    guesses = TOKENS * (len(view.tokens) - 1)
    return max(seen, key=lambda w: _expected_points(w, guesses, view.options.direction, words))


def _longest_seen(hand: str, skill: Skill, context: Context) -> list[str]:
    vocabulary = indexes(context.words)[: skill.lays + 1]
    seen: list[str] = []
    word = None
    for word in merge(*(index.polite_words(hand) for index in vocabulary), key=len, reverse=True):
        if len(word) <= _EASILY_SEEN or context.chance.random() < skill.sight:
            seen.append(word)
        if len(seen) == skill.compares:
            break
    return seen or ([word] if word else [])


def _expected_points(word: str, guesses: int, direction: str, words: Lexicon) -> float:
    """How many cards will be turned: more, the more other words fit each time."""
    knows = _KNOWS[Familiarity.of(word, words)]
    points = 1.0
    for count in range(1, len(word)):
        fitting = _fitting(indexes(words), len(word), face_up(word, count, direction), direction)
        points += 1 - knows * guesses / max(guesses, fitting)
    return points


def _fitting(by_familiarity: Sequence[Index], length: int, turned: str, direction: str) -> float:
    """How many words a guesser would think of."""
    return sum(
        knows * index[length].showing(turned, direction).bit_count()
        for knows, index in zip(_KNOWS, by_familiarity, strict=True)
    )


def _last_resort(hand: str, words: Lexicon) -> str:
    """For a hand with no common word, as when the list is tiny, or was edited after the deal."""
    listed = (word for index in indexes(words) for word in index.polite_words(hand))
    pairs = (pair for pair in map("".join, permutations(hand, 2)) if not words.is_rude(pair))
    return next(listed, None) or next(pairs)
