import pytest

from ordspil.words import ALPHABET, is_playable, normalise
from ordspil.words.alphabet import danish_order


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("blåbærgrød", "BLÅBÆRGRØD"),
        (" h u\u00a0s\t\n", "HUS"),
        ("ga\u030a", "GÅ"),
        ("\u212bL", "ÅL"),
        ("café", "CAFE"),
        ("IDE\u0301", "IDE"),
        ("\ufeffsom\u00admer\u200b", "SOMMER"),
    ],
)
def test_typed_text_becomes_tile_letters(typed, word):
    assert normalise(typed) == word


@pytest.mark.parametrize("typed", ["maße", "ﬁsk", "ſol", "bıl", "ｈｕｓ", "crème", "e-mail", "år2"])
def test_other_characters_never_turn_into_letters(typed):
    assert not is_playable(normalise(typed))


@pytest.mark.parametrize(
    ("word", "playable"), [("Ø", False), ("ØL", True), ("A" * 15, True), ("A" * 16, False)]
)
def test_a_word_has_two_to_fifteen_letters(word, playable):
    assert is_playable(word) is playable


def test_the_alphabet_ends_with_å():
    assert "".join(sorted(sorted(ALPHABET), key=danish_order)) == ALPHABET
