import pytest

from ordspil.words import builtin
from ordspil.words.family import is_family_word


@pytest.mark.parametrize("word", ["ORGASMER", "MORD", "RACIST", "OPIUM", "BERUSEDE", "VEDTÆGT"])
def test_a_rude_grim_or_uncommon_word_is_not_a_familys(word):
    assert word in builtin()
    assert not is_family_word(builtin(), word)


@pytest.mark.parametrize("word", ["SNEMAND", "BOLLER", "DRUKKET", "BEKRÆFTE", "ELSKER"])
def test_an_everyday_word_is(word):
    assert is_family_word(builtin(), word)
