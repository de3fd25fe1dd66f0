"""The names that a release has promised to keep."""

from importlib import import_module

import pytest

PROMISED = {
    "ordspil.words": (
        "ALPHABET MAX_LENGTH MIN_LENGTH Feature Lexicon Reading WordClass WordFile builtin "
        "is_playable normalise read_word_file"
    ),
    "ordspil.ordkamp.engine": (
        "ALL COMMON COMPILED POLITE Engine Move PlayedGame Turn Vocabulary engine_for prepare"
    ),
    "ordspil.ordkamp.gcg": (
        "MAX_BYTES BrokenRecord Fault RecordDiffers Replay Step read replay write"
    ),
    "ordspil.ordkamp.review": (
        "ENDGAME_SECONDS Judge Option Rated Review ReviewedTurn Verdict option review"
    ),
}


@pytest.mark.parametrize("package", PROMISED)
def test_a_package_exports_what_it_has_promised(package):
    module = import_module(package)
    promised = PROMISED[package].split()
    assert [
        name for name in promised if name in module.__all__ and hasattr(module, name)
    ] == promised
