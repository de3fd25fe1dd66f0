"""The words that the builder adds, and its marks, on a small dictionary."""

import pytest

from ordspil.words import Feature, WordClass
from tools.wordlist import additions
from tools.wordlist.analogy import inflected_as
from tools.wordlist.common import common_forms
from tools.wordlist.known import known_forms
from tools.wordlist.left_out import names_and_abbreviations
from tools.wordlist.lexeme import Form, Kind, Lexeme
from tools.wordlist.murmur import murmur64
from tools.wordlist.usage import Usage
from tools.wordlist.witnesses import Witnesses

ENDINGS = {
    "": (Feature.INDEFINITE, Feature.SINGULAR),
    "s": (Feature.INDEFINITE, Feature.SINGULAR, Feature.GENITIVE),
    "en": (Feature.DEFINITE, Feature.SINGULAR),
    "er": (Feature.INDEFINITE, Feature.PLURAL),
    "erne": (Feature.DEFINITE, Feature.PLURAL),
}


def noun(lemma):
    forms = tuple(Form(lemma + ending, features) for ending, features in ENDINGS.items())
    return Lexeme(lemma, Kind.INFLECTED, WordClass.NOUN, forms)


def witnesses(spelling="", english=(), **web):
    return Witnesses(frozenset(spelling.split()), {}, dict(english), frozenset(), web)


@pytest.fixture
def added(monkeypatch):
    monkeypatch.setattr(additions, "curated_by_model", lambda name: [])
    listed = "sommer vinter maskin mask avis sommeravis vintermaskin vinteravis sommermasken"
    return lambda seen: additions.added_lexemes([noun(word) for word in listed.split()], seen)


def test_a_compound_from_the_web_gets_every_inflection_of_its_head(added):
    assert added(witnesses(sommermaskinen=9)) == [noun("sommermaskin")]


@pytest.mark.parametrize(
    "web",
    [
        pytest.param({"sommersmaskin": 9}, id="a link that no listed compound has"),
        pytest.param({"avismaskin": 9}, id="a first part that begins no listed compound"),
        pytest.param({"sommermaskins": 9}, id="half of a longer compound"),
        pytest.param({"sommermaskin": 90, "Sommermaskin": 9}, id="a name"),
        pytest.param({"sommermaskin": 90, "sommermasken": 9}, id="a slip for a listed word"),
    ],
)
def test_the_web_alone_adds_nothing_doubtful(added, web):
    assert added(witnesses(**web)) == []


def test_the_spell_checker_adds_a_word_only_with_its_whole_inflection(monkeypatch):
    monkeypatch.setattr(additions, "curated_by_model", lambda name: [])
    listed = [noun("dentist"), noun("florist"), noun("bassist")]
    seen = witnesses("rigorist rigoristen rigorister rigoristerne annalist annalisten")
    assert additions.added_lexemes(listed, seen) == [noun("rigorist")]


def test_a_word_that_ends_in_a_hiss_gets_no_genitive_s():
    forms = inflected_as("onyx", noun("bil")).forms
    assert [form.text for form in forms] == ["onyx", "onyxen", "onyxer", "onyxerne"]


def marks_of(lemma, seen):
    lexemes = [noun(lemma)]
    usage, texts = Usage(lexemes, seen), {form.text for form in lexemes[0].forms}
    known = known_forms(lexemes, seen, usage)
    return known & texts, common_forms(lexemes, known, seen, usage) & texts


def test_a_plural_in_use_vouches_for_the_definite_plural():
    known, common = marks_of("traktor", witnesses(traktor=9, traktorer=99))
    assert known == common == {"traktor", "traktorer", "traktorerne"}


def test_a_spell_checker_vouches_for_no_plural_and_no_genitive():
    seen = witnesses("benzin benzins benzinen benziner benzinerne", benzin=9)
    assert marks_of("benzin", seen)[0] == {"benzin", "benzinen"}


def test_a_rare_genitive_is_known_but_not_common():
    known, common = marks_of("traktor", witnesses(traktor=9, traktors=100_000))
    assert known - common == {"traktors"}
    assert marks_of("traktor", witnesses(traktor=9, traktors=200_000))[0] == {"traktor"}


def test_an_english_plural_is_no_witness_for_a_genitive():
    assert marks_of("hotel", witnesses(english={"hotels": 4}, hotel=9, hotels=99))[0] == {"hotel"}


def test_what_is_both_a_name_and_an_abbreviation_is_what_the_web_writes_more_often():
    kinds = {"Jan": Kind.NAME, "jan.": Kind.ABBREVIATION, "Eu": Kind.NAME, "EU": Kind.NAME}
    lexemes = [Lexeme(text, kind, None, (Form(text),)) for text, kind in kinds.items()]
    names, abbreviations = names_and_abbreviations(lexemes, witnesses(Jan=5, EU=5, Eu=99))
    assert (names & {"jan", "eu"}, abbreviations & {"jan", "eu"}) == ({"jan"}, {"eu"})


def test_a_string_hashes_as_in_spacy():
    assert murmur64(b"coffee", seed=1) == 3197928453018144401
