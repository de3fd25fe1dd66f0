import unicodedata

import pytest

from ordspil.tables import codes, refusals
from ordspil.tables.seats import checked_name
from ordspil.textfiles import composed
from ordspil.words import is_playable, normalise

# Sorting these into Unicode's order is what takes quadratic time.
ACCENTS = "a" + "\u0301" * 4000 + "\u0323" * 4000


def test_accents_are_joined_all_through_a_long_text():
    assert composed("ga\u030a " * 100) == "gå " * 100


def test_no_typed_text_has_a_long_run_of_accents_composed_at_once(monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    assert not is_playable(normalise(ACCENTS))
    assert codes.read_invite(ACCENTS) is None
    with pytest.raises(refusals.NameTooLong):
        checked_name(ACCENTS, [])
    assert max(lengths) < 100
