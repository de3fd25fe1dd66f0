"""The word list that a running server plays by, which follows the host's edits."""

import multiprocessing
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from ordspil.folders import cache_folder
from ordspil.ordkamp import engine
from ordspil.tables.games import GAMES
from ordspil.tables.storage.word_edits import WordEdits
from ordspil.tables.word_edits import Edit, edited
from ordspil.words import Lexicon, builtin, search

REFRESH_SECONDS = 2

_LONGEST_WAIT_SECONDS = 600


class CurrentWords:
    """Call it for the list. That is always one that the games and searches are prepared for."""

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
    with _turn_to_build():
        engine.prepare(edited(builtin(), edits))


@contextmanager
def _turn_to_build() -> Iterator[None]:
    """Lets one of a machine's servers build, while the others wait and then find the file.

    SQLite's lock works on every system, and dies with its holder. Without it, all of them build.
    """
    with ExitStack() as held:
        with suppress(sqlite3.Error):
            lock = sqlite3.connect(cache_folder() / "building.lock", timeout=_LONGEST_WAIT_SECONDS)
            held.enter_context(closing(lock)).execute("BEGIN EXCLUSIVE")
        yield


def _prepared(words: Lexicon) -> Lexicon:
    for game in GAMES.values():
        game.prepare(words)
    search.prepare(words)
    words.readings(next(iter(words), ""))  # Loads the grammar.
    return words
