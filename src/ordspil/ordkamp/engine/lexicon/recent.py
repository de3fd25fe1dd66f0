"""The tables of the word lists last used."""

from threading import Lock

from ordspil.ordkamp.engine.lexicon.wordtables import Progress, WordTables, tables_for
from ordspil.words import Lexicon
from ordspil.words.derived import per_list

_building = Lock()


@per_list
def recent_tables(words: Lexicon, progress: Progress | None = None) -> WordTables:
    """Builds take turns, to limit the peak of memory. That delays no thread whose list is ready."""
    with _building:
        return tables_for(words, progress or (lambda done: None))
