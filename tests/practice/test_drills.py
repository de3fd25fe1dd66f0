from random import Random

from ordspil.practice.drills import anagram_round, two_letter_words
from ordspil.words import Lexicon, builtin
from ordspil.words.family import is_family_word


def test_the_two_letter_words_follow_the_list_and_no_decoy_is_a_word():
    words = builtin().edited(["ZO"], ["BI"]).marked({}, {"BÆ": True, "XU": True})
    drill = two_letter_words(words)
    asked = {each.word: each for each in drill.words}
    assert set(asked) == set(words.words(max_length=2)) - {"BÆ"}
    assert "BI" in drill.decoys
    assert not set(drill.decoys) & {*asked, "BÆ", "XU"}
    assert (asked["ÅL"].lemma, asked["ÅD"].lemma) == (None, "æde")
    assert "fisk" in asked["ÅL"].explanation


def test_a_rack_has_a_familys_word_and_takes_every_anagram():
    words, anagrams = builtin(), {}
    for word in words.words(max_length=7):
        anagrams.setdefault("".join(sorted(word)), set()).add(word)
    racks = [rack for seed in range(20) for rack in anagram_round(words, Random(seed))]
    assert len(racks) == 100
    for rack in racks:
        answers = {each.word for each in rack.answers}
        assert answers == anagrams["".join(sorted(rack.letters))]
        assert len(rack.letters) == 7
        assert rack.letters not in answers
        assert is_family_word(words, rack.answers[0].word)
        assert rack.answers[0].explanation
    assert any(len(rack.answers) > 1 for rack in racks)


def test_a_rack_is_left_out_if_it_spells_a_rude_word_too():
    first = anagram_round(builtin(), Random(0))[0]
    rude = first.answers[0].word[::-1]
    words = builtin().edited([rude], []).marked({}, {rude: True})
    assert sorted(first.letters) not in [sorted(r.letters) for r in anagram_round(words, Random(0))]


def test_a_list_with_no_long_words_gives_no_racks():
    assert anagram_round(Lexicon.of(["HUS"]), Random(0)) == ()
