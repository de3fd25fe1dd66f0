import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice, product
from threading import Event

import pytest

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import POLITE, engine_for, prepare
from ordspil.ordkamp.engine.lexicon import wordtables
from ordspil.ordkamp.engine.lexicon.anagrams import sized_for
from ordspil.ordkamp.engine.lexicon.wordtables import MIN_WORDS_TO_STORE, tables_for
from ordspil.ordkamp.engine.loading import ENGINES_FOR_A_LIST
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import ALPHABET, Lexicon

WORDS = Lexicon.of(map("".join, islice(product(ALPHABET, repeat=3), MIN_WORDS_TO_STORE)))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path))
    return tmp_path / "engine"


def is_built(words):
    """Fetch the tables, and say whether they had to be built."""
    progress = []
    tables_for(words, progress.append)
    assert progress == sorted(progress)
    return progress[-1:] == [1]


def test_tables_are_built_once_and_then_read_from_disk(folder):
    assert [is_built(WORDS), is_built(WORDS)] == [True, False]


def test_code_that_builds_other_tables_neither_reads_nor_overwrites_the_file(folder, monkeypatch):
    """As when a stale compiled module is run with newer sources."""
    is_built(WORDS)
    with monkeypatch.context() as stale:
        stale.setattr(wordtables, "sized_for", lambda counts: sized_for(counts | {1: 99}))
        assert is_built(WORDS)
    assert not is_built(WORDS)


def test_an_edited_list_or_a_new_mark_gets_its_own_engine(folder):
    def playable(words):
        moves = engine_for(words, standard(), POLITE).moves(Position(standard(), Board(), "HUS"))
        return {"".join(tile.letter for tile in move.tiles) for move in moves if move.tiles}

    words = Lexicon.of(["HUS"])
    assert playable(words) == {"HUS"}
    assert playable(words.edited(["UH"], ["HUS"])) == {"UH"}
    assert playable(Lexicon.of(["HUS"], rude=["HUS"])) == set()


def test_memory_holds_the_two_lists_last_used():
    first, second, third = (Lexicon.of([word]) for word in ("EN", "TO", "TRE"))
    engines = [engine_for(words, standard()) for words in (first, second, first, third)]
    assert engine_for(first, standard()) is engines[0]
    assert engine_for(second, standard()) is not engines[1]


def test_a_list_that_leaves_memory_takes_its_engines_along():
    engine = weakref.ref(engine_for(Lexicon.of(["FIRE"]), standard()))
    for word in ("FEM", "SEKS"):
        prepare(Lexicon.of([word]))
    gc.collect()
    assert engine() is None


def test_many_rulesets_push_out_the_engines_that_are_idle_and_not_those_in_use():
    words = Lexicon.of(["REGEL"])
    in_use = engine_for(words, standard())
    idle = weakref.ref(engine_for(words, replace(standard(), name="idle")))
    for number in range(ENGINES_FOR_A_LIST):
        engine_for(words, replace(standard(), name=str(number)))
        assert number % 500 or engine_for(words, standard()) is in_use
    assert idle() is None


def test_threads_that_want_the_same_list_share_one_build():
    words, progress = Lexicon.of(["DELT"]), []
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(prepare, [words] * 8, [progress.append] * 8))
    assert progress.count(0) == 1


def test_a_build_holds_up_nobody_whose_list_is_ready():
    ready = Lexicon.of(["KLAR"])
    engine, building, answered = engine_for(ready, standard()), Event(), Event()

    def stall(done):
        building.set()
        assert answered.wait(30)

    with ThreadPoolExecutor() as pool:
        build = pool.submit(prepare, Lexicon.of(["VENT"]), stall)
        assert building.wait(30)
        assert engine_for(ready, standard()) is engine
        answered.set()
        build.result()
