"""The host's changes to the word list."""

from collections.abc import Collection
from typing import NamedTuple

from ordspil.words import Lexicon


class Edit(NamedTuple):
    """What the host has decided about a word. A mark of None is left as the list has it."""

    word: str
    valid: bool
    common: bool | None = None
    rude: bool | None = None


def edited(base: Lexicon, edits: Collection[Edit]) -> Lexicon:
    """The list with the edits made. It shares with `base` the groups that they do not touch."""
    words = base.edited(
        added=(edit.word for edit in edits if edit.valid),
        removed=(edit.word for edit in edits if not edit.valid),
    )
    common = {edit.word: edit.common for edit in edits if edit.common is not None}
    rude = {edit.word: edit.rude for edit in edits if edit.rude is not None}
    return words.marked(common, rude)
