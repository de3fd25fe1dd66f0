"""Let: lays short, common words, and overlooks most of the words that would fit."""

from itertools import islice

from ordspil.backword.computer.clues import Clues
from ordspil.backword.index import common_index
from ordspil.backword.view import View
from ordspil.game import Context

_LENGTHS = (3, 3, 4)
_NOTICES = 0.25
"""The chance of thinking of each word that fits."""
_FEW = 2


def lay(view: View, context: Context) -> str | None:
    known = list(common_index(context.words).polite_words(view.hand or ""))
    context.chance.shuffle(known)
    wanted = context.chance.choice(_LENGTHS)
    return min(known, key=lambda word: abs(len(word) - wanted), default=None)


def guess(clues: Clues, context: Context) -> str | None:
    fitting = clues.candidates(common_index(context.words))
    noticed = list(islice((w for w in fitting if context.chance.random() < _NOTICES), _FEW + 1))
    if noticed and (len(noticed) <= _FEW or clues.face_down == 1):
        return context.chance.choice(noticed)
    return None
