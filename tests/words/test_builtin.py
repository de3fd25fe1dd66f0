"""The list that ships. The examples are model-labelled, a few for each kind of fault."""

import pytest

from ordspil.words import Feature, Lexicon, Reading, WordClass, builtin, is_playable

pytestmark = pytest.mark.slow


def those(test, words):
    return [word for word in words.split() if test(word)]


def test_the_files_hold_a_well_formed_list_of_at_least_450_000_words():
    words = builtin()
    assert len(words) >= 450_000
    assert all(map(is_playable, words))
    common, known = words.words(common_only=True), words.words(known_only=True)
    assert words == Lexicon.of(words, common, words.rude_words, known)


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("HUSENES KATTEN MUSKLERNE MUSEER KØBTES CYKL SMUKKESTE", id="inflections"),
        pytest.param("GIK SKREVET BØRNENE ØJNE BEDST SMÅ", id="irregular forms"),
        pytest.param("ALLE CAFEEN IDEER", id="é as E"),
        pytest.param("DE DEM DERES JER JERES", id="filed under a capital"),
        pytest.param("FRISBEE WEBCAM TRAINEE", id="flagged as abbreviations"),
        pytest.param("AFSTED OMBORD DERUDEFRA TOOGFYRRE HALLOWEEN ØV", id="uninflected"),
        pytest.param("ANSATTES UNGES ALLERBEDST HULKEN", id="doubtful but witnessed"),
    ],
)
def test_ordinary_words_are_valid(words):
    assert those(builtin().__contains__, words) == words.split()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("VIBORG NORDJYLLAND MIKKELSEN REDDIT ROCKEFELLER SVERIGES", id="names"),
        pytest.param("KG FX WWW PVC PVCEN LGBT KCAL BH XIV", id="abbreviations"),
        pytest.param("CLAVICULAE LARYNGEUS SYLVESTRIS TERETIA", id="Latin"),
        pytest.param("SIMVASTATIN RITUXIMAB OMEPRAZOL", id="drugs"),
        pytest.param("THE COLUMN RUNNING WHATEVER", id="English"),
        pytest.param("FACTO HOC FRANCA LAZULI BØRNE KATT", id="fragments"),
        pytest.param("MEDLEMSSKAB RYGGRAD KURSUSET UDEMÆRKET", id="misspellings"),
        pytest.param("GULTS PLAGSOMMERES SKRIVENDES ALLERPLAGSOMST", id="doubtful, no witness"),
        pytest.param("HUNDEBORDSKO EMAILADRESSEHUS", id="invented compounds"),
    ],
)
def test_other_strings_are_not(words):
    assert those(builtin().__contains__, words) == []


def test_common_words_are_those_that_a_family_knows():
    known = "OG DE TO BAD APRIL TENNIS UGLE PAPEGØJEN KANONER"
    assert those(builtin().is_common, known) == known.split()


def test_a_word_that_is_frequent_only_as_a_name_or_in_english_is_valid_but_not_common():
    words = "MORTEN PARIS MADS AFTER STILL HOTELS"
    assert those(builtin().__contains__, words) == words.split()
    assert those(builtin().is_common, words) == []


def test_every_form_of_a_rude_lemma_is_rude():
    words = "LORTENES RØVHULLETS KNEPPEDES PISSEGODT SKED NEGRENE MØGSØER LUDDER PERKERNES"
    assert those(builtin().is_rude, words) == words.split()


def test_a_word_that_only_looks_rude_is_not():
    words = "PRØVEDE SPISTE RØVERE RØVEDE PIKANTE SKIDT KNEP SPAS DISKUSSIONER SPAREBØSSEN"
    assert those(builtin().is_rude, words) == []


@pytest.mark.parametrize(
    ("word", "lemma", "word_class", "inflection"),
    [
        ("HUSENES", "hus", "noun", "definite plural genitive"),
        ("KATTEN", "kat", "noun", "definite singular"),
        ("CIRKLERNE", "cirkel", "noun", "definite plural"),
        ("BØRNENE", "barn", "noun", "definite plural"),
        ("KØBTES", "købe", "verb", "past passive"),
        ("GIK", "gå", "verb", "past"),
        ("GJORDE", "gøre", "verb", "past"),
        ("SKREVET", "skrive", "verb", "past_participle"),
        ("PÆNERE", "pæn", "adjective", "comparative"),
        ("STØRSTE", "stor", "adjective", "superlative e_form"),
        ("JEG", "jeg", "pronoun", ""),
    ],
)
def test_the_likeliest_reading_comes_first(word, lemma, word_class, inflection):
    features = tuple(map(Feature, inflection.split()))
    assert builtin().readings(word)[0] == Reading(lemma, WordClass(word_class), features)


def test_a_word_has_a_reading_for_each_lemma_and_a_lemma_keeps_its_accent():
    assert {reading.lemma for reading in builtin().readings("TOG")} >= {"tog", "tage"}
    assert "café" in {reading.lemma for reading in builtin().readings("CAFEEN")}


def test_words_all_through_the_list_have_readings_and_removed_ones_have_none():
    words = list(builtin())
    assert all(map(builtin().readings, words[::200]))
    assert builtin().edited([], ["HUS"]).readings("HUS") == ()


def test_compounds_that_the_main_source_lacks_have_their_grammar():
    words = "TOGBILLET TOGBILLETTERNE MODBØR SNEAKERS ISBILEN"
    assert those(builtin().__contains__, words) == words.split()
    assert builtin().readings("TOGBILLETTERNE")[0].lemma == "togbillet"


def test_forms_that_only_a_rule_makes_are_refused():
    assert those(builtin().__contains__, "LIGESOMT AFSATST ÅREVISERE TILYKKE OFFENTLIGJORT") == []


def test_a_word_that_nobody_says_is_valid_but_not_known():
    words = "FIMR OUZOS GYRASE BENZINERNE"
    assert those(builtin().__contains__, words) == words.split()
    assert those(builtin().is_known, f"{words} MÅGERNE VEDTÆGT") == ["MÅGERNE", "VEDTÆGT"]


def test_common_words_are_a_familys_and_not_a_newspapers():
    words = "LEVERPOSTEJ SNEMAND VEDTÆGT HENHOLDSVIS"
    assert those(builtin().is_common, words) == ["LEVERPOSTEJ", "SNEMAND"]


def test_words_for_sex_and_insults_are_rude():
    words = "SAMLEJET SEXLIV IDIOTER RACISTER ERIGERET GENITALIER"
    lookalikes = "ANALYSE UNISEX ANTIRACIST KONGENITAL RIGERE"
    assert those(builtin().is_rude, f"{words} {lookalikes}") == words.split()


def test_a_refused_word_may_be_a_name_or_an_abbreviation():
    reasons = [builtin().why_not(word) for word in ("VIBORGS", "KG", "EU", "HUSS", "HANS")]
    assert reasons == ["name", "abbreviation", "abbreviation", None, None]
