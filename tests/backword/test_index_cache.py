import pytest

from ordspil.backword.index import rare_index
from ordspil.backword.index_cache import cached
from ordspil.words import Lexicon


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_what_is_cached_is_built_once_unless_its_file_is_damaged(folder):
    assert [cached("name", lambda built=built: built) for built in ("first", "next")] == [
        "first"
    ] * 2
    (file,) = folder.rglob("*.bin")
    file.write_bytes(file.read_bytes().replace(b"first", b"worst"))
    assert cached("name", lambda: "again") == "again"


def test_a_cache_that_cannot_be_written_is_no_error(folder):
    folder.touch()
    assert cached("name", lambda: "built") == "built"


def test_each_word_list_gets_its_own_index_back():
    for word in ("HUS", "SUH", "HUS"):
        index = rare_index.__wrapped__(Lexicon.of([word], common=[]))
        assert list(index.polite_words("HUSE")) == [word]
