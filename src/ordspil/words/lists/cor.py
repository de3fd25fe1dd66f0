"""Det Centrale Ordregister: COR, which is Retskrivningsordbogen's words, and COR.EXT."""

import re
from collections.abc import Iterable, Iterator

from ordspil.errors import BadInput
from ordspil.words.lists.entries import Entry, Skip, entry
from ordspil.words.lists.rows import Row

_ID = re.compile(r"COR\.(EXT\.)?\d", re.IGNORECASE)
_COR_COLUMNS = ("id", "lemma", "gloss", "tag", "form", "status")
_EXT_COLUMNS = ("id", "lemma", "gloss", "class", "DDO id", "trademark", "tag", "form")
# Early editions have 0 for U. Forms marked K, such as genitives, follow from the rules and count.
_NOT_NORMED = {"U", "0"}
_NO_TRADEMARK = {"", "-", "0", "n", "nej", "false"}
_SKIPPED_TAGS = {
    "prop": Skip.NAME,
    "fork": Skip.ABBREVIATION,
    "symbol": Skip.ABBREVIATION,
    "romertal": Skip.ABBREVIATION,
    "præfiks": Skip.FRAGMENT,
    "suffiks": Skip.FRAGMENT,
    "sms": Skip.FRAGMENT,
    "iflerord": Skip.FRAGMENT,
}
_TAG = re.compile(r"[a-zæøå./]+", re.IGNORECASE)
_VOWEL = re.compile("[aeiouyæøåé]")


def is_cor(sample: Iterable[Row]) -> bool:
    return any(_ID.match(row.cell(0)) for row in sample)


def cor_entries(rows: Iterable[Row]) -> Iterator[Entry]:
    """Raises BadInput at a row that is cut short, or lacks a column."""
    for row in rows:
        found = _ID.match(row.cell(0))
        if not found:
            yield entry(row.text, Skip.HEADING)
            continue
        columns = _EXT_COLUMNS if found[1] else _COR_COLUMNS
        if len(row.cells) < len(columns):
            raise BadInput(
                f"line {row.number} has {len(row.cells)} of COR's {len(columns)} columns"
                f" ({', '.join(columns)})"
            )
        cells = dict(zip(columns, row.cells, strict=False))
        is_tagged = _TAG.fullmatch(cells["tag"])
        yield entry(cells["form"], _skip(cells), cells["lemma"] if is_tagged else None)


def _skip(cells: dict[str, str]) -> Skip | None:
    tags = f"{cells['tag']}.{cells.get('class', '')}".lower().split(".")
    for tag in tags:
        if tag in _SKIPPED_TAGS:
            return _SKIPPED_TAGS[tag]
    if cells.get("trademark", "").lower() not in _NO_TRADEMARK:
        return Skip.NAME
    if cells.get("status", "").upper() in _NOT_NORMED:
        return Skip.NOT_NORMED
    # COR files letter words such as bnp as nouns.
    if "sb" in tags and not _VOWEL.search(cells["lemma"].lower()):
        return Skip.ABBREVIATION
    return None
