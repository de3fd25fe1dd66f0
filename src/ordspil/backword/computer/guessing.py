"""Choosing a guess, or to wait for the next card."""

from collections import Counter
from itertools import islice
from math import comb, prod

from ordspil.backword.cards import turning_order
from ordspil.backword.computer.clues import Clues
from ordspil.backword.computer.planning import Candidate, GuessTree
from ordspil.backword.computer.skill import Skill
from ordspil.backword.index import Familiarity, indexes
from ordspil.game import Context
from ordspil.words import Lexicon

_CROWD = 3
"""With more words that fit than so many for each token, none is likely enough to try."""
_MOST_WEIGHED = 200
"""Of each familiarity, the most words that are considered."""
_EFFORT = (1, 1.5, 3)
"""By familiarity, the power to which `Skill.recall` is raised."""
_EXPECTED = (1, 0.2, 0.04)
"""By familiarity, how many words a maker is assumed to have laid before the game."""
_DAMPING = 0.7
"""Cards that are often dealt make many words, so a maker picks each of them less often."""
_RIVAL_THREAT = 0.25


def guess(clues: Clues, skill: Skill, context: Context) -> str | None:
    """A guess, or None to finish with the letter."""
    odds = _odds(clues, context.words)
    if clues.face_down == 1:
        # A token is worth nothing after this card, and anyone can try the letters one by one.
        fitting = _candidates(clues, odds, recall=1, context=context)
        return fitting[0].word if fitting else _made_up(clues, context.words)
    if _crowd(clues, odds, context.words) > (skill.plans or _CROWD * clues.tokens):
        return None
    candidates = _candidates(clues, odds, skill.recall ** (clues.face_down - 1), context)
    if not candidates or (skill.plans and not _pays_to_guess(clues, candidates)):
        return None
    return candidates[0].word


def _odds(clues: Clues, words: Lexicon) -> list[float]:
    """By familiarity, how likely this maker is to lay a given word, as against a common one."""
    laid = Counter(Familiarity.of(word, words) for word in clues.makers_words)
    counts = [laid[familiarity] + _EXPECTED[familiarity] for familiarity in Familiarity]
    return [min(1, count / counts[Familiarity.COMMON]) for count in counts]


def _crowd(clues: Clues, odds: list[float], words: Lexicon) -> float:
    """How many words fit, each counted by its odds."""
    return sum(each * clues.count(index) for each, index in zip(odds, indexes(words), strict=True))


def _candidates(
    clues: Clues, odds: list[float], recall: float, context: Context
) -> list[Candidate]:
    """The words that come to mind and that the maker can hold, the likeliest first."""
    weighed = (
        Candidate(odds[familiarity] * _likelihood(word, clues.unseen), word)
        for familiarity, index in enumerate(indexes(context.words))
        for word in islice(clues.candidates(index), _MOST_WEIGHED)
        if context.chance.random() < recall ** _EFFORT[familiarity]
    )
    return sorted((each for each in weighed if each.weight), reverse=True)


def _likelihood(word: str, unseen: Counter[str]) -> float:
    """In proportion to the chance that the maker held the word's cards, and chose it."""
    ways = prod(comb(unseen[letter], word.count(letter)) for letter in set(word))
    return float(ways**_DAMPING)


def _pays_to_guess(clues: Clues, candidates: list[Candidate]) -> bool:
    face_down = turning_order(clues.word.length, clues.direction)[len(clues.word.turned) :]
    tree = GuessTree(candidates, face_down, survival=1 / (1 + _RIVAL_THREAT * clues.rivals))
    return tree.guess_is_best(clues.tokens)


def _made_up(clues: Clues, words: Lexicon) -> str | None:
    """For a word outside the list: the last card as it is most often beside its neighbour."""
    *_, neighbour, hidden = turning_order(clues.word.length, clues.direction)
    turned = clues.word.turned
    spelt = {
        letter: letter + turned if hidden == 0 else turned + letter
        for letter in clues.unseen - Counter(turned)
    }
    letters = indexes(words)[Familiarity.COMMON][clues.word.length].letters

    def uses(letter: str) -> int:
        beside = letters.having(spelt[letter][neighbour], neighbour)
        return (letters.having(letter, hidden) & beside).bit_count()

    untried = (letter for letter, word in spelt.items() if word not in clues.word.wrong)
    return spelt.get(max(untried, key=uses, default=""))
