import os
from array import array

import pytest

from ordspil.diskcache import FILES_KEPT_IN_A_FOLDER, load, store

ARRAYS = [array("i", range(-100, 100)), array("Q", [1 << 63]), array("B", b"hus")]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ORDSPIL_CACHE_DIR", str(tmp_path))
    return tmp_path / "part"


def test_what_is_stored_comes_back():
    assert load("part/name") is None
    store("part/name", ARRAYS)
    assert load("part/name") == ARRAYS


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: data[:33] + b"\xff" * 8 + data[41:],
        lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:],
    ],
    ids=["empty", "cut short", "too long", "huge length", "one bit"],
)
def test_a_damaged_file_counts_as_missing_and_can_be_replaced(folder, damage):
    store("part/name", ARRAYS)
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert load("part/name") is None
    store("part/name", ARRAYS)
    assert load("part/name") == ARRAYS


def test_a_file_is_not_taken_for_that_of_another_name(folder):
    store("part/name", ARRAYS)
    (folder / "name.bin").rename(folder / "other.bin")
    assert load("part/other") is None


def test_a_folder_that_cannot_be_written_is_no_error(folder):
    folder.write_text("a file in the way")
    store("part/name", ARRAYS)
    assert load("part/name") is None


def test_the_least_recently_used_file_of_a_full_folder_is_removed(folder):
    store("elsewhere/name", ARRAYS)
    for age in range(FILES_KEPT_IN_A_FOLDER):
        store(f"part/{age}", ARRAYS)
        os.utime(folder / f"{age}.bin", (age, age))
    assert load("part/0")
    store("part/new", ARRAYS)
    gone = [age for age in range(FILES_KEPT_IN_A_FOLDER) if not load(f"part/{age}")]
    assert gone == [1]
    assert load("elsewhere/name")
