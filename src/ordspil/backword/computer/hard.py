"""Svær: knows every word, and both lays and guesses by expected points."""

from collections import Counter
from itertools import islice
from math import comb, prod

from ordspil.backword.cards import face_up, turning_order
from ordspil.backword.computer.clues import Clues
from ordspil.backword.computer.planning import Candidate, GuessTree
from ordspil.backword.index import common_index, rare_index
from ordspil.backword.state import TOKENS
from ordspil.backword.view import View
from ordspil.game import Context
from ordspil.words import Lexicon

_WORDS_WEIGHED = 25
"""How many of the hand's longest common words, and of its rare ones, are compared."""
_KNOWS_RARE = 0.5
"""The chance that a guesser knows a word that is not common."""

_MOST_CANDIDATES = 200
"""With so many words that fit, none is likely enough to spend a token on."""
_DAMPING = 0.7
"""Cards that are often dealt make many words, so a maker picks each of them less often."""
_RIVAL_THREAT = 0.25


def lay(view: View, context: Context) -> str | None:
    words, hand = context.words, view.hand or ""
    longest = [
        word
        for index in (common_index(words), rare_index(words))
        for word in islice(index.polite_words(hand), _WORDS_WEIGHED)
    ]
    guesses = TOKENS * (len(view.tokens) - 1)
    return max(
        longest,
        key=lambda word: _expected_points(word, guesses, view.options.direction, words),
        default=None,
    )


def _expected_points(word: str, guesses: int, direction: str, words: Lexicon) -> float:
    """How many cards will be turned: more, the more other words fit each time."""
    common, rare = common_index(words)[len(word)], rare_index(words)[len(word)]
    known = 1 if words.is_common(word) else _KNOWS_RARE
    points = 1.0
    for count in range(1, len(word)):
        turned = face_up(word, count, direction)
        fitting = common.showing(turned, direction).bit_count()
        fitting += round(_KNOWS_RARE * rare.showing(turned, direction).bit_count())
        points += 1 - known * guesses / max(guesses, fitting)
    return points


def guess(clues: Clues, context: Context) -> str | None:
    common = list(islice(clues.candidates(common_index(context.words)), _MOST_CANDIDATES))
    rare = list(islice(clues.candidates(rare_index(context.words)), _MOST_CANDIDATES))
    rare_odds = _odds_of_rare(clues, context.words)
    if len(common) + rare_odds * len(rare) >= _MOST_CANDIDATES:
        return None
    weighed = [Candidate(_likelihood(word, clues.unseen), word) for word in common]
    weighed += [Candidate(rare_odds * _likelihood(word, clues.unseen), word) for word in rare]
    candidates = sorted((each for each in weighed if each.weight), reverse=True)
    if not candidates:
        return None
    face_down = turning_order(clues.word.length, clues.direction)[len(clues.word.turned) :]
    tree = GuessTree(candidates, face_down, survival=1 / (1 + _RIVAL_THREAT * clues.rivals))
    return candidates[0].word if tree.guess_is_best(clues.tokens) else None


def _likelihood(word: str, unseen: Counter[str]) -> float:
    """In proportion to the chance that the maker held the word's cards, and chose it."""
    ways = prod(comb(unseen[letter], word.count(letter)) for letter in set(word))
    return float(ways**_DAMPING)


def _odds_of_rare(clues: Clues, words: Lexicon) -> float:
    """How likely this maker is to lay a given rare word, as against a given common one."""
    rare = sum(not words.is_common(word) for word in clues.makers_words)
    common = len(clues.makers_words) - rare
    return min(1, (rare + 0.2) / (common + 1))
