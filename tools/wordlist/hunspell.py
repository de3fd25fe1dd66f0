"""Reads Hunspell's two files, as far as numeric flags and suffixes go. It makes no compounds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Suffix:
    flag: int
    strip: str
    add: str
    then: frozenset[int]
    """The flags of the form that this suffix makes."""
    condition: re.Pattern[str]
    label: str


@dataclass(frozen=True)
class Entry:
    word: str
    flags: frozenset[int]
    stem: str | None
    """For an irregular form, the word that it is a form of."""
    irregular: tuple[str, ...]


Suffixes = Mapping[int, Sequence[Suffix]]


def _with_flags(text: str) -> tuple[str, frozenset[int]]:
    flagged = re.fullmatch(r"(.+)/([\d,]+)", text)
    if flagged is None:
        return text, frozenset()
    return flagged[1], frozenset(int(flag) for flag in flagged[2].split(",") if flag)


def read_suffixes(aff: str) -> Suffixes:
    suffixes = defaultdict(list)
    for fields in map(str.split, aff.splitlines()):
        if len(fields) < 5 or fields[0] != "SFX":
            continue
        flag, strip, (add, then) = int(fields[1]), fields[2], _with_flags(fields[3])
        strip, add = ("" if text == "0" else text for text in (strip, add))
        label = fields[5].lstrip("+") if len(fields) > 5 else ""
        suffixes[flag].append(Suffix(flag, strip, add, then, re.compile(fields[4] + "$"), label))
    return dict(suffixes)


def read_entries(dic: str) -> Iterator[Entry]:
    for line in dic.splitlines()[1:]:
        head, *fields = re.split(r" (?=\w\w:)", line.strip())
        stems = [field[3:] for field in fields if field.startswith("st:")]
        irregular = tuple(field[3:] for field in fields if field.startswith("al:"))
        yield Entry(*_with_flags(head), stems[0] if stems else None, irregular)


def inflect(
    word: str, flags: frozenset[int], suffixes: Suffixes, chain: tuple[Suffix, ...] = ()
) -> Iterator[tuple[str, tuple[Suffix, ...]]]:
    """Every form that one or two suffixes make of the word, with those suffixes."""
    for flag in sorted(flags):
        for suffix in suffixes.get(flag, ()):
            if word.endswith(suffix.strip) and suffix.condition.search(word):
                form = word.removesuffix(suffix.strip) + suffix.add
                yield form, (*chain, suffix)
                if not chain:
                    yield from inflect(form, suffix.then, suffixes, (suffix,))
