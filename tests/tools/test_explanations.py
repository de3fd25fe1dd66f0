"""Explanations from a made-up thesaurus, for words that have no gloss."""

import numpy as np
import pytest

from ordspil.words import Lexicon, WordClass
from tools.wordlist.explanations import explanations_text

THESAURUS = """\
utf-8
kartov|1
|stage|knippel
haubits|3
|stage|knippel
|morter|skyde|skydejern (daglig tale)
|røvbøsse (vulgær)
pik|1
|haubits (underbegreb)|kartov (underbegreb)|stage (underbegreb)|knippel (underbegreb)
gnaver|1
|hamster (underbegreb)
genstand|1
|knippel (underbegreb)
"""
NOUNS = (
    "haubits kartov stage knippel morter skydejern røvbøsse pik gnaver hamster genstand"
    " hav frue havfrue mas siv massiv skiltning"
)
# Words on one axis are used alike. The crude sense is the nearest to haubits.
AXES = [
    "haubits kartov stage knippel skyde skydejern",
    "gnaver hamster",
    "hav havfrue",
    "massiv",
    "skilte skiltning",
]


@pytest.fixture(scope="module")
def explained():
    lemmas = {(text, WordClass.NOUN) for text in NOUNS.split()}
    lemmas |= {("skyde", WordClass.VERB), ("skilte", WordClass.VERB)}
    vectors = {text: np.eye(5)[axis] for axis, texts in enumerate(AXES) for text in texts.split()}
    vectors["morter"] = vectors["haubits"] + vectors["gnaver"]
    words = Lexicon.of([text.upper() for text, _ in lemmas], rude=["PIK"])
    lines = explanations_text(lemmas, words, vectors, THESAURUS).splitlines()
    return {line.split(":")[0]: line.split(":", 2)[2] for line in lines}


@pytest.mark.parametrize(
    ("lemma", "meaning"),
    [
        ("haubits", "morter"),
        ("hamster", "en slags gnaver"),
        ("havfrue", "sammensat af hav og frue"),
        ("skiltning", "det at skilte"),
    ],
)
def test_a_lemma_gets_polite_words_of_its_own_class(explained, lemma, meaning):
    assert explained[lemma] == meaning


@pytest.mark.parametrize("lemma", ["pik", "kartov", "knippel", "massiv"])
def test_nothing_is_better_than_a_crude_vague_or_accidental_explanation(explained, lemma):
    assert lemma not in explained
