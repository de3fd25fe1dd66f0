"""Ordspil installed by pip, in a clean environment outside the checkout.

The wheel is checked on every run. The other ways take minutes each: scripts/test -m release.
ORDSPIL_PYTHON names another Python to install for.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from ordspil.web.pages import PAGES
from tests.support.api import HERE, Player, computer
from tests.support.autoplay import play_to_the_end
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
PYTHON = os.environ.get("ORDSPIL_PYTHON", sys.executable)
NO_COMPILER = {"CC": "no-such-compiler"}


def run(*command, cwd, env=None):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def sdist(folder):
    """Made from a copy of the project's files, so that nothing built here can slip in."""
    names = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0")
    for name in names:
        if (ROOT / name).is_file():
            (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / "source" / name)
    run(sys.executable, "-m", "build", "--sdist", "-o", ".", "source", cwd=folder)
    return next(folder.glob("*.tar.gz"))


def wheel(folder):
    run(PYTHON, "-m", "pip", "wheel", "--no-deps", sdist(folder), cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(
    ("package", "env", "engine"),
    [
        pytest.param(wheel, {}, "compiled", id="wheel"),
        pytest.param(sdist, {}, "compiled", id="sdist", marks=pytest.mark.release),
        pytest.param(git_url, {}, "compiled", id="git", marks=pytest.mark.release),
        pytest.param(sdist, NO_COMPILER, "uncompiled", id="no-compiler", marks=pytest.mark.release),
    ],
)
def test_an_installed_ordspil_plays_both_games(tmp_path, package, env, engine):
    run(PYTHON, "-m", "venv", "venv", cwd=tmp_path)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pinned = ("--constraint", ROOT / "constraints.txt")
    # Without its cache, which could hold a wheel that was built with a compiler.
    flags = (*pinned, "--no-compile", *(["--no-cache-dir"] if env else []))
    run(programs / "pip", "install", *flags, package(tmp_path), cwd=tmp_path, env=env)

    own_cache = {"ORDSPIL_CACHE_DIR": str(tmp_path / "cache")}
    installed = Server(tmp_path, env=own_cache, program=programs / "ordspil")
    with installed as server, Player(server) as player:
        assert f"Engine: {engine}" in server.output
        for path in PAGES:
            player.get(re.sub(r"{\w+}", "x", path)).raise_for_status()
        for game in ("ordkamp", "backword"):
            assert play_to_the_end(player.create(game, HERE, computer("hard")), player)["winners"]


def test_the_package_declares_the_licences_of_its_words_and_fonts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    licences = {"MIT", "GPL-2.0-only", "CC-BY-SA-4.0", "OFL-1.1"}
    assert set(project["license"].split(" AND ")) == licences
    declared = {file for pattern in project["license-files"] for file in ROOT.glob(pattern)}
    texts = (ROOT / "src" / "ordspil").rglob("*.txt")
    assert declared - {ROOT / "LICENSE"} == {
        file for file in texts if "licen" in file.read_text(encoding="utf-8").lower()
    }
