"""What a list that the host brings would add to a site's words."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ordspil.wordedits.edits import Edit, edited
from ordspil.words import Lexicon, normalise
from ordspil.words.lists import Entry, Skip
from ordspil.words.lists.columns import WORD_HEADINGS

# A short list may have been typed on a phone, which begins a line with a capital.
_FEWEST_TO_JUDGE_BY_CASE = 100


@dataclass(frozen=True, slots=True)
class Import:
    added: list[Edit]
    skipped: dict[Skip, list[str]]
    """Each entry once, as it was first written."""


def planned(entries: Iterable[Entry], base: Lexicon, edits: Collection[Edit]) -> Import:
    """The words that a site with these edits lacks. What its host has removed stays removed."""
    words = edited(base, edits)
    removed = {edit.word for edit in edits if not edit.valid}
    skips: dict[str, tuple[Skip, str]] = {}
    missing: list[Entry] = []
    lower_case = total = 0
    for total, entry in enumerate(entries, 1):
        lower_case += entry.text.islower()
        if entry.word in words and entry.skip not in (Skip.HEADING, Skip.NOT_LETTERS):
            skips.setdefault(entry.word, (Skip.ALREADY_VALID, entry.text))
        elif entry.skip:
            skips.setdefault(entry.word, (entry.skip, entry.text))
        elif total == 1 and entry.text.lower() in WORD_HEADINGS:
            skips[entry.word] = Skip.HEADING, entry.text
        else:
            missing.append(entry)

    case_tells = total >= _FEWEST_TO_JUDGE_BY_CASE and 2 * lower_case > total
    added: dict[str, Edit] = {}
    for entry in missing:
        if entry.word in removed:
            skips[entry.word] = Skip.REMOVED, entry.text
        elif skip := _not_a_word(entry, words, case_tells=case_tells):
            skips.setdefault(entry.word, (skip, entry.text))
        else:
            has_a_rude_lemma = words.is_rude(normalise(entry.lemma or ""))
            added.setdefault(entry.word, Edit(entry.word, True, rude=has_a_rude_lemma or None))

    skipped: dict[Skip, list[str]] = {skip: [] for skip in Skip}
    for word, (skip, text) in skips.items():
        if word not in added:
            skipped[skip].append(text)
    return Import(list(added.values()), {skip: texts for skip, texts in skipped.items() if texts})


def _not_a_word(entry: Entry, words: Lexicon, *, case_tells: bool) -> Skip | None:
    why_not = words.why_not(entry.word)
    if why_not == "abbreviation":
        return Skip.ABBREVIATION
    if case_tells and not entry.text.islower():
        return Skip.NAME if entry.text.istitle() else Skip.ABBREVIATION
    # A list that gives word classes has told its names from the words that are spelt like them.
    return Skip.NAME if why_not == "name" and entry.lemma is None else None
