"""Mellem: knows the common words, lays one of the longest, and guesses when few words fit."""

from itertools import groupby, islice

from ordspil.backword.computer.clues import Clues
from ordspil.backword.index import common_index
from ordspil.backword.view import View
from ordspil.game import Context


def lay(view: View, context: Context) -> str | None:
    for _, longest in groupby(common_index(context.words).polite_words(view.hand or ""), len):
        return context.chance.choice(list(longest))
    return None


def guess(clues: Clues, context: Context) -> str | None:
    # It starts a little before it can afford to try them all: the likeliest come first.
    few = 2 * clues.tokens
    fitting = list(islice(clues.candidates(common_index(context.words)), few + 1))
    if fitting and (len(fitting) <= few or clues.face_down == 1):
        return fitting[0]
    return None
