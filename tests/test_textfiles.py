import codecs
import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordspil.errors import BadInput
from ordspil.tables import codes, refusals
from ordspil.tables.seats import checked_name
from ordspil.textfiles import composed, decode, read_text
from ordspil.words import is_playable, normalise

# Sorting these into Unicode's order is what takes quadratic time.
ACCENTS = "a" + "\u0301" * 4000 + "\u0323" * 4000


def test_accents_are_joined_all_through_a_long_text():
    assert composed("ga\u030a " * 100) == "gå " * 100


def test_no_typed_text_has_a_long_run_of_accents_composed_at_once(monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    assert not is_playable(normalise(ACCENTS))
    assert codes.read_invite(ACCENTS) is None
    with pytest.raises(refusals.NameTooLong):
        checked_name(ACCENTS, [])
    assert max(lengths) < 100


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    [
        *["", "a", "æ", "Å", "ØL", "ab", "på", "ÆØ", "HUSE", "blå\n", "Søs’ træk – 5 €"],
        "#character-encoding UTF-8\n>Åse: ÆØ",
        "#character-encoding ISO-8859-1\n>Åse: ÆØ",
        "# coding: latin-1\nname = 'Blåbær'",
        "# coding: utf-16\nname = 'Blåbær'",
    ],
)
def test_text_is_read_by_its_bytes_however_short_and_whatever_it_declares(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_any_text_in_unicode_comes_back(text):
    big_endian = codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    for content in (text.encode(), text.encode("utf-16"), big_endian):
        assert decode(content) == composed(text)


@pytest.mark.parametrize("control", "\x81\x8d\x8f\x90\x9d")
def test_latin_1_may_hold_the_bytes_that_windows_1252_lacks(control):
    assert decode(f"blå {control}".encode("latin-1")) == f"blå {control}"


def test_a_utf_8_byte_order_mark_before_latin_1_is_dropped():
    assert decode(codecs.BOM_UTF8 + "blåbær".encode("latin-1")) == "blåbær"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("missing", [1, 2, 3])
def test_utf_16_that_is_cut_short_loses_only_its_last_character(encoding, missing):
    assert decode("\ufeffØL\n😀".encode(encoding)[:-missing]) == "ØL\n\ufffd"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_one_late_letter_decides_the_encoding_of_a_long_list(encoding):
    # Past 10 MB, the library decodes in another way.
    assert decode(("HUSET\n" * 1_700_000 + "BLÅ\n").encode(encoding)).endswith("HUSET\nBLÅ\n")


@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE]), st.binary())
def test_any_bytes_give_text_that_can_be_written_again(mark, content):
    text = decode(mark + content)
    assert text.encode().decode() == text


@pytest.mark.parametrize(
    "content", [Random(1).randbytes(5000), "HUS".encode("utf-16-le"), "HUS".encode("utf-32")]
)
def test_a_file_that_is_not_text_is_refused_as_such(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(BadInput, match="not a text file"):
        read_text(tmp_path / "file", 10_000)
