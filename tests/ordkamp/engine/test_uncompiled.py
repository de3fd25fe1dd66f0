import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ordspil

PLAY = """
import sys
sys.modules["cython"] = sys.modules["Cython"] = None
import pytest
from ordspil.ordkamp import engine
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon, builtin

print(engine.COMPILED)
words = Lexicon.of(builtin().words(common_only=True, max_length=8))
player = engine.engine_for(words, standard())
for game in player.self_play([0, 1, -1], (False, True), with_turns=True):
    print(ascii(game))
"""


def play(cache, **environment):
    environment = os.environ | environment | {"ORDSPIL_CACHE_DIR": str(cache)}
    compiled, *games = subprocess.check_output(
        [sys.executable, "-c", PLAY], env=environment, text=True
    ).splitlines()
    return compiled, games, {file.name: file.read_bytes() for file in cache.rglob("*.bin")}


@pytest.mark.slow
def test_the_sources_alone_build_the_same_tables_and_play_the_same_games(tmp_path):
    compiled_modules = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(ordspil.__file__).parent, tmp_path / "ordspil", ignore=compiled_modules)

    compiled, games, tables = play(tmp_path / "plain", PYTHONPATH=str(tmp_path))
    assert compiled == "False"
    assert (len(games), len(tables)) == (3, 1)
    assert (games, tables) == play(tmp_path / "installed")[1:]
