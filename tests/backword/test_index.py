from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordspil.backword.cards import DECK, face_up, missing_cards
from ordspil.backword.index import Familiarity, Index, indexes
from ordspil.words import Lexicon

# The deck has one C and one Å, two Bs, and no Z.
WORDS = st.sets(st.text("EEBCZÅ", min_size=2, max_size=4), max_size=60)


def in_deck(word):
    return not Counter(word) - DECK


@given(WORDS, st.text("EBCÅ", min_size=2, max_size=8).filter(in_deck))
def test_a_hand_finds_the_polite_words_that_its_cards_spell(words, hand):
    rude = frozenset(sorted(words)[::3])
    found = Index.of(sorted(words, key=len), rude).polite_words(hand)
    assert sorted(found) == sorted(word for word in words - rude if not missing_cards(word, hand))


@given(WORDS, st.text("EBÅ", min_size=1, max_size=2), st.sampled_from(["forward", "backward"]))
def test_turned_cards_find_the_words_that_show_them_and_that_the_deck_spells(words, turned, way):
    group = Index.of(sorted(words, key=len), frozenset())[3]
    fitting = {
        word for word in words if len(word) == 3 and face_up(word, len(turned), way) == turned
    }
    assert sorted(group.words(group.showing(turned, way))) == sorted(filter(in_deck, fitting))


def test_each_word_list_gets_its_own_index_back_from_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("ordspil.backword.index.MIN_WORDS_TO_STORE", 1)
    lists = {word: Lexicon.of([word], common=[]) for word in ("HUS", "SUH")}
    for words in lists.values():
        indexes.__wrapped__(words)
    monkeypatch.setattr(Lexicon, "words", lambda *_, **__: pytest.fail("built again"))
    for word, words in lists.items():
        known = indexes.__wrapped__(words)[Familiarity.KNOWN]
        assert list(known.polite_words("HUSE")) == [word]


def test_a_short_list_takes_no_place_on_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path))
    indexes.__wrapped__(Lexicon.of(["HUS"], common=[]))
    assert list(tmp_path.iterdir()) == []


def test_each_word_is_in_the_index_of_its_familiarity():
    words = Lexicon.of(["HUS", "SUS", "USH"], common=["HUS"], known=["SUS"])
    found = [list(index.polite_words("HUSS")) for index in indexes(words)]
    assert found == [["HUS"], ["SUS"], ["USH"]]
    assert [Familiarity.of(word, words) for (word,) in found] == list(Familiarity)
