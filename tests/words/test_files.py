import unicodedata

import pytest

from ordspil.errors import BadInput
from ordspil.words import files, read_word_file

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
    [(b"", "no line is a word"), (b"1\n2\n", "no line is a word"), (b"PK\3\4\0\0", "not a text")],
)
def test_a_file_without_words_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, content)


def test_a_missing_file_is_refused_by_name(tmp_path):
    with pytest.raises(BadInput, match=r"absent\.txt"):
        read_word_file(tmp_path / "absent.txt")


def test_an_oversized_file_is_refused(tmp_path):
    with pytest.raises(BadInput, match="larger than"):
        read(tmp_path, b"HUS\n" * (files.MAX_FILE_BYTES // 4 + 1))
