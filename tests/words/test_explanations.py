import re
from random import Random

import pytest

from ordspil.words import builtin, normalise
from ordspil.words.explanations import explanation
from ordspil.words.files import data_text
from ordspil.words.paradigms import Paradigms


@pytest.mark.parametrize(
    ("word", "lemma", "word_class"),
    [
        ("BUS", "bus", "noun"),
        ("HUS", "hus", "noun"),
        ("BAD", "bede", "verb"),
        ("SYNG", "synge", "verb"),
        ("STJÆLER", "stjæle", "verb"),
        ("MEN", "men", "conjunction"),
    ],
)
def test_the_likeliest_reading_comes_first(word, lemma, word_class):
    first = builtin().readings(word)[0]
    assert (first.lemma, first.word_class) == (lemma, word_class)


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("BUSSERNE", "køretøj"),
        ("KANON", "skydevåben"),
        ("GIK", "til fods"),
        ("HAMSTEREN", "en slags gnaver"),
        ("MINORITETER", "mindretal"),
        ("HAVFRUE", "sammensat af hav og frue"),
    ],
)
def test_any_form_is_explained_by_its_lemma(word, meaning):
    assert meaning in explanation(builtin(), word)


def test_a_lemma_may_have_a_space():
    paradigms = Paradigms(" frite noun FRITTEN:definite FRITTER:plural\n\nPOMME 0 1\n")
    assert [reading.lemma for reading in paradigms.readings("POMMEFRITTER")] == ["pomme frite"]


def test_a_removed_word_has_no_explanation():
    assert explanation(builtin().edited([], ["BUS"]), "BUS") is None


@pytest.mark.slow
def test_most_common_words_have_one():
    sample = Random(1).sample(list(builtin().words(common_only=True)), 1000)
    assert sum(explanation(builtin(), word) is not None for word in sample) >= 830


def test_no_explanation_has_a_rude_word():
    meanings = "\n".join(line.split(":", 2)[2] for line in data_text("explanations").splitlines())
    used = set(re.findall(r"\w+", meanings))
    assert len(used) > 10_000
    assert sorted(word for word in used if builtin().is_rude(normalise(word))) == []
