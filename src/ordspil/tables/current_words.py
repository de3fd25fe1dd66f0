"""The word list that a running server plays by, which follows the host's edits."""

import multiprocessing
from collections.abc import Collection

from ordspil.ordkamp import engine
from ordspil.tables.games import GAMES
from ordspil.tables.storage.word_edits import WordEdits
from ordspil.tables.word_edits import Edit, edited
from ordspil.words import Lexicon, builtin

REFRESH_SECONDS = 2


class CurrentWords:
    """Call it for the list. That is always one that both games have been prepared for."""

    def __init__(self, edits: WordEdits) -> None:
        self._edits = edits
        self._revision = edits.revision()
        self._words = _prepared(edited(builtin(), edits.all()))

    def __call__(self) -> Lexicon:
        return self._words

    def refresh(self) -> None:
        """Take up new edits. That takes seconds, in which the old list goes on serving."""
        revision = self._edits.revision()
        if revision == self._revision:
            return
        edits = self._edits.all()
        words = edited(builtin(), edits)
        if words != self._words:
            # In this process, a build would keep the interpreter's lock from the players, and
            # leave its peak of memory behind. Another leaves only a file in the cache.
            builder = multiprocessing.get_context("spawn").Process(
                target=_build_word_graph, args=(edits,), daemon=True
            )
            builder.start()
            builder.join()
            self._words = _prepared(words)
        self._revision = revision


def _build_word_graph(edits: Collection[Edit]) -> None:
    engine.prepare(edited(builtin(), edits))


def _prepared(words: Lexicon) -> Lexicon:
    for game in GAMES.values():
        game.prepare(words)
    return words
