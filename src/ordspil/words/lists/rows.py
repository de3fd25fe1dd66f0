"""The lines of a list as cells, without the quotes, numbering and counts around a word."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_DELIMITERS = "\t;,|"
_SAMPLE = 1000
_LONGEST_LINE_TO_UNQUOTE = csv.field_size_limit()
_LONGEST_CELL_TO_TRIM = 100
_QUOTES = "\"'“”„‘’«»"
_DECORATED = re.compile(
    rf"""(?:[-*•]\s+ | \d+[.)]?\s+)?
    (?: [{_QUOTES}] (?P<quoted>.*) [{_QUOTES}] | (?P<bare>.*?) )
    (?: :?\s+\d[\d.,]* )? \s*[,;]*""",
    re.VERBOSE,
)


class Row(NamedTuple):
    number: int
    text: str
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Rows:
    """The rows that are not empty. They are split as they are needed, since a list is long."""

    def __init__(self, text: str) -> None:
        self._lines = text.splitlines()
        filled = [index for index, line in enumerate(self._lines) if line.strip()]
        picked = filled[:: len(filled) // _SAMPLE + 1]
        self._delimiter = _delimiter([self._lines[index] for index in picked])
        self.sample = list(self._rows(picked))
        """Rows from all over the list."""

    def __iter__(self) -> Iterator[Row]:
        return self._rows(range(len(self._lines)))

    def _rows(self, indexes: Sequence[int]) -> Iterator[Row]:
        for index in indexes:
            line = self._lines[index]
            cells = [cell.strip() for cell in self._split(line)]
            if any(cells):
                yield Row(index + 1, line.strip(), cells)

    def _split(self, line: str) -> list[str]:
        if self._delimiter is None:
            return [line]
        if '"' not in line or len(line) > _LONGEST_LINE_TO_UNQUOTE:
            return line.split(self._delimiter)
        # A line at a time, so that a stray quote cannot swallow the lines after it.
        cells = next(csv.reader([line], delimiter=self._delimiter, skipinitialspace=True))
        return cells if line.count('"') % 2 == 0 else line.split(self._delimiter)


def trimmed(cell: str) -> str:
    """The word in `"hus",`, `- hus`, `12. hus` or `hus 340`."""
    if cell.isalpha() or len(cell) > _LONGEST_CELL_TO_TRIM:
        return cell
    found = _DECORATED.fullmatch(cell.strip("[] "))
    return (found["quoted"] or found["bare"] or "").strip() if found else cell


def _delimiter(lines: Sequence[str]) -> str | None:
    """The sign that most lines have between their cells, if there is one."""
    counts = {sign: sum(sign in line.strip() for line in lines) for sign in _DELIMITERS}
    commonest = max(counts, key=counts.__getitem__)
    return commonest if 2 * counts[commonest] >= len(lines) else None
