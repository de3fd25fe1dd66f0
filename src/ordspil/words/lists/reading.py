"""The entries of a list, in whichever form it comes."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ordspil.errors import BadInput
from ordspil.textfiles import read_text
from ordspil.words.alphabet import MAX_LENGTH, MIN_LENGTH
from ordspil.words.lists.columns import heading, word_columns
from ordspil.words.lists.cor import cor_entries, is_cor
from ordspil.words.lists.entries import Entry, Skip, entry
from ordspil.words.lists.rows import Rows, trimmed

MAX_FILE_BYTES = 100_000_000

_STEM_WITH_FLAGS = re.compile(r"[^\s/]+/\S")


def read_entries(path: Path, columns: Sequence[int] = ()) -> Iterator[Entry]:
    """Raises BadInput, at the latest after the last entry, if the file is not a list of words.

    `columns` counts from 0. Without it, the columns that hold the words are found.
    """
    rows = Rows(read_text(path, MAX_FILE_BYTES))
    has_a_word = False
    try:
        for each in _entries(rows, columns):
            has_a_word = has_a_word or each.skip is None
            yield each
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    if not has_a_word:
        where = " in that column" if columns else ""
        raise BadInput(f"{path}: no line is a word of {MIN_LENGTH} to {MAX_LENGTH} letters{where}")


def _entries(rows: Rows, columns: Sequence[int]) -> Iterator[Entry]:
    if _is_hunspell(rows):
        raise BadInput(
            "this is a Hunspell dictionary, which has stems and flags in place of inflected forms."
            " Expand it to one form a line first"
        )
    if not columns and is_cor(rows.sample):
        return cor_entries(rows)
    return _table_entries(rows, columns)


def _is_hunspell(rows: Rows) -> bool:
    flagged = sum(bool(_STEM_WITH_FLAGS.match(row.text)) for row in rows.sample)
    begins_with_its_count = bool(rows.sample) and rows.sample[0].text.split()[0].isdigit()
    return flagged * (10 if begins_with_its_count else 2) > len(rows.sample)


def _table_entries(rows: Rows, columns: Sequence[int]) -> Iterator[Entry]:
    names = heading(rows)
    start = names.number if names else 0
    body = [row for row in rows.sample if row.number > start and not row.text.startswith("#")]
    # Words with commas between them are a list too.
    takes_every_cell = not columns and not names and len(body) == 1
    if not takes_every_cell:
        columns = columns or word_columns(body, names)
    for row in rows:
        if row.number <= start or row.text.startswith("#"):
            yield entry(row.text, Skip.HEADING)
            continue
        cells = row.cells if takes_every_cell else map(row.cell, columns)
        entries = [each for cell in cells if (each := entry(trimmed(cell))).word]
        yield from entries or [entry(row.text, Skip.NOT_LETTERS)]
