import re
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.words import ALPHABET, Lexicon, builtin, search

LETTERS = "AEIÅ"
WORDS = Lexicon.of("".join(word) for n in (2, 3, 5) for word in product(LETTERS, repeat=n))
seeded = settings(derandomize=True, max_examples=60, deadline=None)


@given(st.text(LETTERS + "B?", min_size=1, max_size=8))
@seeded
def test_letters_find_the_words_that_counting_by_hand_does(letters):
    def spelt(word):
        return (Counter(word) - Counter(letters)).total() <= letters.count("?")

    expected = sorted(filter(spelt, WORDS), key=len, reverse=True)
    assert list(search.from_letters(WORDS, letters)) == expected


@pytest.mark.slow
@given(st.text(LETTERS + "??**", min_size=1, max_size=7))
@seeded
def test_a_pattern_finds_the_words_that_a_regular_expression_does(pattern):
    expression = re.compile(pattern.replace("?", ".").replace("*", ".*"))
    assert list(search.by_pattern(WORDS, pattern)) == list(filter(expression.fullmatch, WORDS))


def test_no_letter_is_mistaken_for_another():
    words = Lexicon.of(letter * 2 for letter in ALPHABET)
    for letter in ALPHABET:
        assert list(search.with_any_of(words, letter)) == [letter * 2]


def test_a_query_is_typed_text():
    assert "BLÅBÆR" in search.from_letters(builtin(), " ræb la\u030a _")
    assert list(search.by_pattern(builtin(), "bl.bær")) == ["BLÅBÆR"]


def test_the_lists_that_players_learn():
    assert {"CYKEL", "SEX", "ZOO"} <= set(search.with_any_of(builtin(), "cxz"))
    assert list(search.of_length(builtin(), 2)) == list(builtin().words(max_length=2))


@pytest.mark.parametrize("size", [1, 16, 50, 5000])
def test_the_pages_together_are_the_whole_answer(size):
    matches = search.by_pattern(WORDS, "a*")
    pages = [matches.page(number + 1, size) for number in range(matches.page(1, size).pages)]
    assert [word for page in pages for word in page.words] == list(matches)
    assert {page.total for page in pages} == {4 + 16 + 256}


def test_a_page_that_does_not_exist_gives_the_nearest():
    matches = search.of_length(WORDS, 2)
    assert (matches.page(-3, 10).number, matches.page(99, 10).number) == (1, 2)
    assert search.of_length(WORDS, 4).page(7) == search.Page((), number=1, pages=1, total=0)


def test_a_search_follows_an_edited_list():
    assert "AB" not in search.by_pattern(WORDS, "a?")
    assert list(search.by_pattern(WORDS.edited(["AB"], ["AA"]), "a?")) == ["AB", "AE", "AI", "AÅ"]


@pytest.mark.parametrize("find", [search.from_letters, search.by_pattern, search.with_any_of])
@pytest.mark.parametrize(
    ("query", "reason"),
    [(" ", "empty"), ("a" * 16, "too_long"), ("*" * 10**6, "too_long"), ("(a+)+", "bad_character")],
    ids=["blank", "16 letters", "a million stars", "punctuation"],
)
def test_a_bad_query_is_refused_with_a_reason(find, query, reason):
    with pytest.raises(search.BadQuery) as refusal:
        find(WORDS, query)
    assert refusal.value.reason == reason
