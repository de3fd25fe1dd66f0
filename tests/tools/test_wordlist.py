"""The builder, on a small dictionary in the form of the real one."""

import hashlib

import pytest

from ordspil.errors import BadInput
from ordspil.words import Feature, Reading, WordClass, builtin, normalise
from ordspil.words.paradigms import Paradigms
from tools.wordlist import output
from tools.wordlist.curated import curated
from tools.wordlist.packages import Package
from tools.wordlist.rude import rude_forms
from tools.wordlist.stavekontrolden import read_lexemes
from tools.wordlist.validity import valid_lexemes
from tools.wordlist.witnesses import Witnesses, names_in

AFF = """
SFX 2 Y 2
SFX 2 0 en/34 [^e] +BESTEMT_ENTAL
SFX 2 0 ens/34 [^e] +GENITIV
SFX 7 0 t/2,8 t +KONSONANT_FORDOBLING
SFX 10 0 s/34 [^sxz] +GENITIV
SFX 28 0 e/34 . +PLUR_BEK
SFX 28 0 es/34 . +GENITIV
SFX 30 0 e/36 .
"""


def build(entries, spelling="", danish=(), english=()):
    lexemes = read_lexemes(AFF, "\n".join(["0", *entries]))
    witnesses = Witnesses(
        frozenset(spelling.split()), dict(danish), dict(english), names_in(lexemes), {}
    )
    return valid_lexemes(lexemes, witnesses), witnesses


def words_of(*entries, spelling=""):
    valid, _ = build(entries, spelling)
    return {form.text for lexeme in valid for form in lexeme.forms} - curated("allow")


def test_suffixes_make_inflections_but_no_fragments():
    assert words_of("kat/7,10,30") == {"kat", "kats", "katten", "kattens"}


def test_names_and_abbreviations_are_left_out():
    assert words_of("Fyn/10", "føtex/9,2", "ca./10", "cd/50,2", "pvc/2", "e-mail/2") == set()


def test_a_misspelling_is_taken_out_of_the_generated_forms_too():
    assert words_of("bil/2", "bilens/6") == {"bil", "bilen"}


def test_what_does_not_inflect_needs_a_witness_or_danish_parts():
    entries = ["aldrig", "japonica", "derindefra", "nattesjov/10"]
    kept = words_of(*entries, spelling="aldrig natte sjov")
    assert kept == {"aldrig", "derindefra", "nattesjov", "nattesjovs"}


def test_a_latin_paradigm_is_left_out_even_where_its_lemma_is_danish():
    entries = ["aorta al:aortae al:aortarum", "aortae st:aorta", "ulna al:ulnae"]
    assert words_of(*entries, spelling="aorta aortae") == {"aorta"}


def test_the_genitive_of_an_adjective_needs_a_witness():
    kept = words_of("jysk/28", "fynsk/28", spelling="jyskes")
    assert kept == {"jysk", "jyske", "jyskes", "fynsk", "fynske"}


def test_rudeness_goes_by_lemma():
    entries = ["lort/2", "hundelort/2", "analyse/10", "sparebøsse/10", "idiotsikker"]
    rude = rude_forms(read_lexemes(AFF, "\n".join(["0", *entries])))
    assert {"lortens", "hundelorten"} <= rude
    assert rude.isdisjoint({"analyses", "sparebøsse", "idiotsikker"})


def test_the_written_paradigms_read_back_from_the_first_stem_to_the_last():
    valid, _ = build(["abe/10", "kat/7", "øvæ/2"])
    readings = Paradigms(output.paradigms(valid, {})).readings
    definite = (Feature.DEFINITE, Feature.SINGULAR)
    assert readings("KATTEN") == (Reading("kat", WordClass.NOUN, definite),)
    assert readings("ØVÆEN") == (Reading("øvæ", WordClass.NOUN, definite),)
    assert readings("KATT") == readings("ØØØ") == ()


def test_a_source_with_another_checksum_is_refused(tmp_path):
    package = Package("source.tgz", hashlib.sha256(b"pinned").hexdigest(), ("unused",))
    (tmp_path / package.file).write_bytes(b"pinned")
    assert package.read(tmp_path) == b"pinned"
    (tmp_path / package.file).write_bytes(b"changed")
    with pytest.raises(BadInput, match="SHA-256"):
        package.read(tmp_path)


@pytest.mark.parametrize(
    ("name", "mark", "expected"),
    [
        ("allow", "__contains__", True),
        ("deny", "__contains__", False),
        ("common", "is_common", True),
        ("uncommon", "is_common", False),
        ("known", "is_known", True),
        ("unknown", "is_known", False),
        ("abbreviations", "__contains__", False),
        ("innocent", "is_rude", False),
    ],
)
def test_the_shipped_list_was_built_after_the_last_change_to_the_curated_ones(name, mark, expected):
    has_mark = getattr(builtin(), mark)
    words = sorted(word for word in curated(name) if len(word) <= 15)
    assert [word for word in words if has_mark(normalise(word)) is not expected] == []
