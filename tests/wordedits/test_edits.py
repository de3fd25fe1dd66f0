import threading
import weakref
from array import array
from contextlib import closing
from types import SimpleNamespace

import pytest
from filelock import FileLock

from ordspil import diskcache
from ordspil.storage.database import Database
from ordspil.wordedits import current
from ordspil.wordedits.current import CurrentWords, _build
from ordspil.wordedits.edits import Edit, edited
from ordspil.wordedits.refusals import SuggestionsFull
from ordspil.wordedits.store import WordEdits
from ordspil.wordedits.suggestions import Suggestions
from ordspil.words import Lexicon
from ordspil.words.derived import per_list

BASE = Lexicon.of(["HUS", "TOG", "ØV", "YMER"], common=["HUS", "TOG", "ØV"], rude=["ØV"])


@pytest.fixture
def database(database_url):
    with closing(Database.open(database_url)) as opened:
        yield opened


def test_a_new_word_is_rare_and_polite_and_a_removed_one_is_not_common():
    words = edited(BASE, [Edit("ÅL", True), Edit("TOG", False)])
    assert list(words) == ["ØV", "ÅL", "HUS", "YMER"]
    assert list(words.words(common_only=True, polite_only=True)) == ["HUS"]


def test_marks_can_be_given_and_taken():
    edits = [
        Edit("ÅL", True, common=True),
        Edit("HUS", True, common=False),
        Edit("ØV", True, rude=False),
        Edit("YMER", True, rude=True),
    ]
    words = edited(BASE, edits)
    assert list(words.words(common_only=True)) == ["ØV", "ÅL", "TOG"]
    assert words.rude_words == {"YMER"}


def test_edits_that_change_nothing_give_an_equal_list_so_nothing_is_built_again():
    assert edited(BASE, [Edit("HUS", True, common=True), Edit("ÅL", False)]) == BASE


def test_a_later_edit_keeps_the_marks_that_it_does_not_name_and_raises_the_revision(database):
    edits, revisions = WordEdits(database), []
    for edit in (Edit("ÅL", True, True, True), Edit("ÅL", False), Edit("ÅL", True, rude=False)):
        revisions.append(edits.revision())
        edits.store([edit])
    assert edits.all() == [Edit("ÅL", True, common=True, rude=False)]
    assert revisions[0] < revisions[1] < revisions[2] < edits.revision()


def test_suggestions_are_counted_and_an_edit_settles_its_word(database):
    suggestions = Suggestions(database)
    for now, word in enumerate(["ÅL", "ØH", "ÅL", "PYT", "NÆ"]):
        suggestions.add(word, now)
    WordEdits(database).store([Edit("PYT", False)])
    assert suggestions.all() == [("ÅL", 2, 2), ("NÆ", 1, 4), ("ØH", 1, 1)]
    suggestions.dismiss(until=2)
    assert suggestions.all() == [("NÆ", 1, 4)]


def test_a_full_list_of_suggestions_still_counts_the_words_that_it_has(database):
    suggestions = Suggestions(database, limit=1)
    suggestions.add("ÅL", 0)
    with pytest.raises(SuggestionsFull):
        suggestions.add("ØH", 1)
    suggestions.add("ÅL", 2)
    assert suggestions.all() == [("ÅL", 2, 2)]


def test_a_server_waits_for_another_that_is_building_the_word_graph(tmp_path, monkeypatch):
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path))
    built = threading.Event()
    game = SimpleNamespace(prepare=lambda words: built.set())
    with FileLock(tmp_path / "building.lock"):
        threading.Thread(target=_build, args=([], [game])).start()
        assert not built.wait(0.5)
    assert built.wait(60)


def test_a_cache_folder_that_cannot_be_made_stops_no_build(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path / "file" / "cache"))
    built = []
    _build([Edit("ØLÆBLE", True)], [SimpleNamespace(prepare=built.append)])
    assert "ØLÆBLE" in built[0]


@pytest.mark.slow
def test_what_was_made_from_a_replaced_list_leaves_memory_and_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(current, "_KEEP_OLD_FILES_SECONDS", -1)

    @per_list
    def index(words):
        diskcache.store(f"part/{words.fingerprint}-1", [numbers := array("B")])
        return numbers

    with closing(Database.open(f"sqlite:///{tmp_path / 'games'}")) as database:
        edits = WordEdits(database)
        edits.store([Edit("ØLÆBLE", True)])
        words = CurrentWords(edits, [])
        old = weakref.ref(index(words()))
        words.refresh()
        assert old() is index(words())
        edits.store([Edit("ÆBLEØL", True)])
        words.refresh()
    assert "ÆBLEØL" in words()
    assert (old(), list(tmp_path.glob("part/*"))) == (None, [])
