"""The word list that a running server plays by, which follows the host's edits."""

import multiprocessing
from collections.abc import Collection
from contextlib import ExitStack, suppress

from filelock import FileLock

from ordspil.folders import cache_folder
from ordspil.game import AnyGame
from ordspil.ordkamp import engine
from ordspil.wordedits.edits import Edit, edited
from ordspil.wordedits.store import WordEdits
from ordspil.words import Lexicon, builtin, search

REFRESH_SECONDS = 2

_LONGEST_WAIT_SECONDS = 600


class CurrentWords:
    """Call it for the list. That is always one that the games and searches are prepared for."""

    def __init__(self, edits: WordEdits, games: Collection[AnyGame]) -> None:
        self._games = games
        self._edits = edits
        self._revision = edits.revision()
        self._words = self._prepared(edited(builtin(), edits.all()))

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
            # Built in another process, which leaves only a file in the cache. Here it would hold
            # the GIL against requests, and its peak of memory would never be given back.
            builder = multiprocessing.get_context("spawn").Process(
                target=_build_word_graph, args=(edits,), daemon=True
            )
            builder.start()
            builder.join()
            self._words = self._prepared(words)
        self._revision = revision

    def _prepared(self, words: Lexicon) -> Lexicon:
        for game in self._games:
            game.prepare(words)
        search.prepare(words)
        words.readings(next(iter(words), ""))  # Loads the grammar.
        return words


def _build_word_graph(edits: Collection[Edit]) -> None:
    """One of a machine's servers builds, while the others wait and then find the file."""
    with ExitStack() as held:
        with suppress(OSError):  # Without the lock all of them build, which only costs time.
            held.enter_context(FileLock(cache_folder() / "building.lock", _LONGEST_WAIT_SECONDS))
        engine.prepare(edited(builtin(), edits))
