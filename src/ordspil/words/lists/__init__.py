"""Word lists that people bring: plain ones, tables, and Det Centrale Ordregister."""

from ordspil.words.lists.entries import Entry, Skip
from ordspil.words.lists.reading import MAX_FILE_BYTES, read_entries

__all__ = ["MAX_FILE_BYTES", "Entry", "Skip", "read_entries"]
