"""The computer players. Each gets its seat's view and the word list, and nothing else."""

from ordspil.backword.actions import Action, Guess, Lay, Wait
from ordspil.backword.computer.clues import Clues
from ordspil.backword.computer.guessing import guess
from ordspil.backword.computer.laying import lay
from ordspil.backword.computer.rungs import LADDER, SKILLS
from ordspil.backword.index import common_index
from ordspil.backword.view import View
from ordspil.game import Context
from ordspil.words import Lexicon

_HINT_LENGTH = 5


def choose(view: View, level: str, context: Context) -> Action:
    skill = SKILLS[LADDER.rung(level).level]
    if view.word is None:
        return Lay(lay(view, skill, context))
    word = guess(Clues.of(view), skill, context)
    return Guess(word) if word else Wait()


def hint(hand: str, words: Lexicon) -> str | None:
    """A fair word for a person who is stuck: common and polite, but seldom the best there is."""
    known = common_index(words).polite_words(hand)
    return min(known, key=lambda word: abs(len(word) - _HINT_LENGTH), default=None)
