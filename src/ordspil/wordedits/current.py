"""The word list that a running server plays by, which follows the host's edits."""

import multiprocessing
import time
from collections.abc import Collection
from contextlib import ExitStack, suppress

from filelock import FileLock

from ordspil import diskcache
from ordspil.folders import cache_folder
from ordspil.game import AnyGame
from ordspil.wordedits import memory
from ordspil.wordedits.edits import Edit, edited
from ordspil.wordedits.store import WordEdits
from ordspil.words import Lexicon, builtin, derived, search

REFRESH_SECONDS = 2

_LONGEST_WAIT_SECONDS = 600
# A request that was under way may ask for the old list again, and must not have to build it.
_KEEP_OLD_FILES_SECONDS = 5


class CurrentWords:
    """Call it for the list. That is always one that the games and searches are prepared for."""

    def __init__(self, edits: WordEdits, games: Collection[AnyGame]) -> None:
        self._games = games
        self._edits = edits
        self._revision = edits.revision()
        self._words = self._prepared(edited(builtin(), edits.all()))
        memory.give_back()
        self._replaced_at: dict[str, float] = {}
        """By the fingerprint of each list that has lately been replaced."""

    def __call__(self) -> Lexicon:
        return self._words

    def refresh(self) -> None:
        """Take up new edits. That takes seconds, in which the old list goes on serving."""
        self._forget_old_lists()
        revision = self._edits.revision()
        if revision == self._revision:
            return
        edits = self._edits.all()
        words = edited(builtin(), edits)
        if words != self._words:
            # Built in another process, which leaves only files in the cache. Here it would hold
            # the GIL against requests, and its peak of memory would never be given back.
            builder = multiprocessing.get_context("spawn").Process(
                target=_build, args=(edits, list(self._games)), daemon=True
            )
            builder.start()
            builder.join()
            self._replaced_at.pop(words.fingerprint, None)
            old, self._words = self._words.fingerprint, self._prepared(words)
            self._replaced_at[old] = time.monotonic()
            self._forget_old_lists()
        self._revision = revision

    def _forget_old_lists(self) -> None:
        for fingerprint, replaced_at in list(self._replaced_at.items()):
            derived.forget(fingerprint)
            for group in {*builtin().groups} - {*self._words.groups}:
                group.forget_index()
            memory.give_back()
            if time.monotonic() - replaced_at > _KEEP_OLD_FILES_SECONDS:
                del self._replaced_at[fingerprint]
                if fingerprint != builtin().fingerprint:  # Commands use that one.
                    diskcache.discard(fingerprint)

    def _prepared(self, words: Lexicon) -> Lexicon:
        for game in self._games:
            game.prepare(words)
        search.prepare(words)
        words.readings(next(iter(words), ""))  # Loads the grammar.
        return words


def _build(edits: Collection[Edit], games: Collection[AnyGame]) -> None:
    """One of a machine's servers builds, while the others wait and then find the files."""
    with ExitStack() as held:
        with suppress(OSError):  # Without the lock all of them build, which only costs time.
            held.enter_context(FileLock(cache_folder() / "building.lock", _LONGEST_WAIT_SECONDS))
        words = edited(builtin(), edits)
        for game in games:
            game.prepare(words)
