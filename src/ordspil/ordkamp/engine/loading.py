"""Shared engines: one for each word list, ruleset and vocabulary in recent use."""

from collections.abc import Callable
from functools import lru_cache, partial
from threading import Lock
from weakref import WeakKeyDictionary

from cachetools import cached

from ordspil.ordkamp.engine.api import Engine
from ordspil.ordkamp.engine.leaves.terms import builtin_leaves
from ordspil.ordkamp.engine.lexicon.recent import recent_tables
from ordspil.ordkamp.engine.lexicon.wordtables import Progress, Vocabulary, WordTables
from ordspil.ordkamp.ruleset import Ruleset
from ordspil.words import Lexicon

# Each game on a random board has a ruleset of its own. An engine is small and quick to make
# again, since all the engines of a word list share its tables.
ENGINES_FOR_A_LIST = 1024


def prepare(words: Lexicon, progress: Progress | None = None) -> None:
    """Load what `engine_for` needs. `progress` is called only if that must first be built."""
    recent_tables(words, progress)
    builtin_leaves()


def engine_for(words: Lexicon, ruleset: Ruleset, vocabulary: Vocabulary = Vocabulary.ALL) -> Engine:
    """The engine for a word list. The first call for a list may take seconds: see `prepare`."""
    return _engines(recent_tables(words), words)(ruleset, vocabulary)


# With weak keys, a list's engines leave memory when its tables do.
@cached(WeakKeyDictionary(), key=lambda tables, words: tables, lock=Lock())
def _engines(tables: WordTables, words: Lexicon) -> Callable[[Ruleset, Vocabulary], Engine]:
    return lru_cache(ENGINES_FOR_A_LIST)(partial(Engine, words, leaves=builtin_leaves()))
