import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]

PLAY = """
import sys
sys.modules["cython"] = sys.modules["Cython"] = None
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


def test_without_a_compiler_the_install_succeeds_and_plays_the_same_games(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    for name in ("setup.py", "pyproject.toml", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", site, source],
        env=os.environ | {"CC": str(tmp_path / "no-compiler")},
        check=True,
    )

    compiled, games, tables = play(tmp_path / "plain", PYTHONPATH=str(site))
    assert compiled == "False"
    assert (len(games), len(tables)) == (3, 1)
    assert (games, tables) == play(tmp_path / "installed")[1:]
