"""The tables of the two word lists last used: a server plays with one while it builds the next."""

from threading import Condition, Lock

from cachetools import LRUCache, cached

from ordspil.ordkamp.engine.lexicon.wordtables import Progress, WordTables, tables_for
from ordspil.words import Lexicon

_recent = LRUCache[Lexicon, WordTables](maxsize=2)
_recent_lock = Condition()
_building = Lock()


@cached(_recent, key=lambda words, progress=None: words, condition=_recent_lock)
def recent_tables(words: Lexicon, progress: Progress | None = None) -> WordTables:
    """Threads that want the same list share one build. It delays no thread whose list is ready."""
    # To limit the peak of memory, builds take turns, and the older list is dropped first.
    with _building:
        with _recent_lock:
            if len(_recent) == _recent.maxsize:
                _recent.popitem()
        return tables_for(words, progress or (lambda done: None))
