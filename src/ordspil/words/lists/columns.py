"""Where the words are in a table: below its heading, and in which columns."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from ordspil.errors import BadInput
from ordspil.words.alphabet import normalise
from ordspil.words.lists.rows import Row, Rows, trimmed

WORD_HEADINGS = frozenset(
    "ord ordform form fuldform opslagsord grundform lemma word words token".split()  # noqa: SIM905
)
MAX_COLUMNS = 100

_ROWS_SEARCHED_FOR_A_HEADING = 10
_NUMBER = re.compile(r"[-+]?\d[\d.,\s]*%?")
_SHARED_START = 3
# A column in which each value stands this many times, on average, holds labels such as "sb".
_LABEL_REPEATS = 20


def heading(rows: Rows) -> Row | None:
    """The row that names the columns, if there is one."""
    for row, below in pairwise(islice(rows, _ROWS_SEARCHED_FOR_A_HEADING)):
        if any(map(_NUMBER.fullmatch, row.cells)):
            return None
        first, *others = [cell.lower() for cell in row.cells if cell]
        if not others:
            continue
        above_a_number = any(
            row.cell(index) and _NUMBER.fullmatch(cell) for index, cell in enumerate(below.cells)
        )
        names_words = WORD_HEADINGS & {first, *others}
        # "form;formen" is a lemma and its form.
        is_a_paradigm = all(_are_akin(first, other) for other in others)
        if above_a_number or (names_words and not is_a_paradigm):
            return row
    return None


def word_columns(body: Sequence[Row], names: Row | None) -> list[int]:
    """Raises BadInput if columns that have nothing to do with each other all hold words."""
    width = min(MAX_COLUMNS, max((len(row.cells) for row in body), default=0))
    if named := [i for i in range(width) if names and names.cell(i).lower() in WORD_HEADINGS]:
        return named
    columns = {index: [trimmed(row.cell(index)) for row in body] for index in range(width)}
    found = [index for index, cells in columns.items() if _holds_words(cells)]
    if len(found) > 1:
        found = [index for index in found if not _holds_labels(columns[index])] or found
    if not found:
        return list(range(min(width, 1)))
    first, *others = found
    if strangers := [index for index in others if not _inflects(columns[first], columns[index])]:
        one, other = (
            f"{index + 1} ({next(filter(str.isalpha, columns[index]))[:30]!r})"
            for index in (first, strangers[0])
        )
        raise BadInput(
            f"columns {one} and {other} both hold words. Head the right one with 'ord',"
            " or give it to `words import` with --column"
        )
    return found


def _holds_words(cells: Sequence[str]) -> bool:
    filled = list(filter(None, cells))
    return 2 * sum(len(cell) > 1 and cell.isalpha() for cell in filled) >= len(filled) > 0


def _holds_labels(cells: Sequence[str]) -> bool:
    filled = list(filter(None, cells))
    return len(filled) >= _LABEL_REPEATS * len(set(filled))


def _inflects(lemmas: Sequence[str], forms: Sequence[str]) -> bool:
    pairs = [pair for pair in zip(lemmas, forms, strict=True) if all(pair)]
    return 2 * sum(_are_akin(*pair) for pair in pairs) > len(pairs)


def _are_akin(one: str, other: str) -> bool:
    length = min(_SHARED_START, len(one), len(other))
    return normalise(one)[:length] == normalise(other)[:length]
