import pytest

from ordspil.words.codes import shows_rude_word


@pytest.mark.parametrize("code", ["XPIKWQ", "lort77", "QTROLZ", "P1K-777", "KU5-5EB", "WFUCKW"])
def test_a_rude_word_is_seen_inside_a_code_backwards_or_in_digits(code):
    assert shows_rude_word(code)


@pytest.mark.parametrize("code", ["HUSKAT", "B7KM4Q", ""])
def test_other_codes_pass(code):
    assert not shows_rude_word(code)
