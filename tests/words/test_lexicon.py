from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.words import Lexicon

# Enough words of one length to fill several blocks, with the letters that sort oddly.
POSSIBLE = ["".join(letters) for n in (2, 4) for letters in product("AZÆØÅ", repeat=n)]
some_words = st.sets(st.sampled_from(POSSIBLE))
WORDS = Lexicon.of(["HUS", "ÅL", "ØL", "LORT", "KVÆK"], ["HUS", "ØL", "LORT"], rude=["LORT"])


@given(some_words, st.booleans())
@settings(derandomize=True, max_examples=40, deadline=None)
def test_a_lexicon_holds_just_its_words(chosen, inverted):
    words = set(POSSIBLE) - chosen if inverted else chosen
    lexicon = Lexicon.of(words)
    assert set(filter(lexicon.__contains__, POSSIBLE)) == words
    assert list(lexicon) == [word for word in POSSIBLE if word in words]
    assert len(lexicon) == len(words)


@pytest.mark.parametrize("text", ["", "Å", "hus", "US", "L\nÅ", "L\n", "\nÅ", "HU€", "A" * 99])
def test_other_text_is_not_in_it(text):
    assert text not in WORDS


def test_words_can_be_limited_by_mark_and_length():
    assert list(WORDS.words(common_only=True)) == ["ØL", "HUS", "LORT"]
    assert list(WORDS.words(polite_only=True)) == ["ØL", "ÅL", "HUS", "KVÆK"]
    assert list(WORDS.words(common_only=True, polite_only=True, max_length=2)) == ["ØL"]


def test_every_word_is_common_unless_the_list_says_which():
    assert Lexicon.of(["KVÆK"]).is_common("KVÆK")
    assert not WORDS.is_common("KVÆK")


@given(some_words, some_words, some_words)
@settings(derandomize=True, max_examples=60, deadline=None)
def test_editing_gives_the_list_that_building_anew_would(words, added, removed):
    assert Lexicon.of(words).edited(added, removed) == Lexicon.of((words | added) - removed)


def test_editing_leaves_the_original_alone():
    edited = WORDS.edited(["KAT"], ["HUS"])
    assert ("KAT" in edited, "HUS" in edited) == (True, False)
    assert ("KAT" in WORDS, "HUS" in WORDS) == (False, True)


def test_neither_an_added_nor_a_removed_word_is_common():
    edited = WORDS.edited(["KAT"], ["HUS"])
    assert list(edited.words(common_only=True)) == ["ØL", "LORT"]
    assert not edited.is_common("HUS")


def test_a_rude_word_is_still_rude_when_it_is_added_again():
    assert WORDS.edited([], ["LORT"]).edited(["LORT"], []).is_rude("LORT")


def test_the_fingerprint_changes_with_any_word_or_mark():
    words = ["HUS", "KAT"]
    variants = [
        Lexicon.of(words),
        Lexicon.of(["HUS", "KAR"]),
        Lexicon.of(words, common=["HUS"]),
        Lexicon.of(words, common=["KAT"]),
        Lexicon.of(words, rude=["KAT"]),
    ]
    assert len({lexicon.fingerprint for lexicon in variants}) == len(variants)
    assert Lexicon.of(reversed(words)) in set(variants)


def test_a_word_that_is_not_normalised_is_a_mistake_of_the_caller():
    with pytest.raises(ValueError, match="'hus'"):
        Lexicon.of(["hus"])


MARKED = Lexicon.of(["HUS", "GYRASE", "OUZO"], common=["HUS"], known=["OUZO"])


def test_every_common_word_is_known():
    assert list(MARKED.words(known_only=True)) == ["HUS", "OUZO"]
    assert [word for word in MARKED if MARKED.is_known(word)] == ["HUS", "OUZO"]


def test_every_word_is_known_unless_the_list_says_which():
    assert Lexicon.of(["HUS", "GYRASE"], common=["HUS"]).is_known("GYRASE")
    assert Lexicon.of(MARKED, common=["HUS"]) != MARKED


def test_an_added_word_is_known_only_if_it_is_made_common():
    edited = MARKED.edited(added=["TOG"], removed=["OUZO"])
    assert list(edited.words(known_only=True)) == ["HUS"]
    marked = edited.marked(common={"TOG": True, "HUS": False}, rude={})
    assert list(marked.words(known_only=True)) == ["HUS", "TOG"]
    assert list(marked.words(common_only=True)) == ["TOG"]
