import unicodedata

import pytest

from ordspil.errors import BadInput
from ordspil.words import lists, read_word_file
from tests.support.cor import COR

CLEAN = "BLÅBÆR\nCAFE\nØL\n"


def read(tmp_path, content):
    path = tmp_path / "words.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_word_file(path)


@pytest.mark.parametrize(
    "content",
    [
        "blåbær\nCafé\nøl",
        "\n ØL \n\n\tCAFE\nBLÅBÆR\nøl\n",
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("latin-1"),
        unicodedata.normalize("NFD", CLEAN),
    ],
)
def test_a_list_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    result = read(tmp_path, content)
    assert (list(result.lexicon), result.skipped) == (["ØL", "CAFE", "BLÅBÆR"], 0)


@pytest.mark.parametrize(
    "content",
    [
        '"hus",\r\n"sø",\r\n"kanon",\r\n',
        "'hus'\n“sø”\nkanon,\n",
        '["hus", "sø", "kanon"]',
        '[\n  "hus",\n  "sø",\n  "kanon"\n]',
        "hus, sø, kanon",
        "- hus\n2. sø\n• kanon",
        "hus 12\nsø 7\n   3 kanon",
        "hus;1,5\nsø;0,7\nkanon;3",
        "1\thus\t12\n2\tsø\t7\n3\tkanon\t1",
        "Mine;;\n;;\nnr;emne;antal\n1;hus;12\n2;sø;7\n;;\n3;kanon;1",
        "ordklasse,ord,engelsk\nsb,hus,house\nsb,sø,lake\nsb,kanon,cannon",
        '# Kommentar\n"hus","et sted, man bor"\nsø,"vand, fersk"\nkanon,en 12" slags\n',
        "hus;sb\nsø;sb\nkanon;sb\n" * 10,
    ],
)
def test_the_words_are_found_among_quotes_numbers_and_other_columns(tmp_path, content):
    assert list(read(tmp_path, content).lexicon) == ["SØ", "HUS", "KANON"]


@pytest.mark.parametrize("delimiter", "\t;,|")
def test_a_table_of_lemmas_and_forms_gives_both(tmp_path, delimiter):
    content = "form formen\nhus huset\nsø søen\ngå gik".replace(" ", delimiter)
    words = {"FORM", "FORMEN", "HUS", "HUSET", "SØ", "SØEN", "GÅ", "GIK"}
    assert set(read(tmp_path, content).lexicon) == words


@pytest.mark.parametrize("delimiter", "\t;")
def test_cor_gives_its_normed_forms(tmp_path, delimiter):
    result = read(tmp_path, COR.replace("|", delimiter))
    assert (list(result.lexicon), result.skipped) == (["HUS", "HUSET", "HUSETS", "BLØRFEN"], 7)


def test_entries_that_cannot_be_played_are_counted(tmp_path):
    result = read(tmp_path, "hus\ne-mail\ni dag\nø\nspeciallægepraksis\n")
    assert list(result.lexicon) == ["HUS"]
    assert (result.skipped, result.examples) == (4, ("e-mail", "i dag", "ø"))


def test_a_danish_list_takes_its_marks_and_readings_from_the_built_in_one(tmp_path):
    lexicon = read(tmp_path, "hus\nkat\nlort\nabild\n").lexicon
    assert list(lexicon.words(common_only=True, polite_only=True)) == ["HUS", "KAT"]
    assert lexicon.readings("KAT")[0].lemma == "kat"


def test_in_a_foreign_list_every_word_is_common_so_that_the_easy_levels_can_play(tmp_path):
    lexicon = read(tmp_path, "the\nwith\nyou\nhat\n").lexicon
    assert list(lexicon.words(common_only=True)) == list(lexicon)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no line is a word"),
        (b"1\n2\n", "no line is a word"),
        (b"PK\3\4\0\0", "not a text"),
        ("4\nhus/10,11\nsø/3\nog\ndet\n", "Hunspell dictionary"),
        ("hus/AB\nsø/C\nog\n", "Hunspell dictionary"),
        ("hus;house\nsø;lake\n", r"columns 1 \('hus'\) and 2 \('house'\) both hold words"),
        ("COR.1.1\thus\t\tsb\thus\tN\nCOR.1.2\thus\t\tsb", "line 2 has 4 of COR's 6 columns"),
    ],
)
def test_a_file_without_words_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, content)


def test_a_missing_file_is_refused_by_name(tmp_path):
    with pytest.raises(BadInput, match=r"absent\.txt"):
        read_word_file(tmp_path / "absent.txt")


def test_an_oversized_file_is_refused(tmp_path):
    path = tmp_path / "words.txt"
    with path.open("wb") as file:
        file.truncate(lists.MAX_FILE_BYTES + 1)
    with pytest.raises(BadInput, match="larger than"):
        read_word_file(path)
