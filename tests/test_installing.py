"""Ordspil installed by pip, in a clean environment outside the checkout.

Each way to install takes minutes, so they run only in `scripts/test -m release`. Every run checks
that the package holds all the files, and declares all that they import.
ORDSPIL_PYTHON names another Python to install for.
"""

import ast
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ordspil.web.pages import PAGES
from tests.support.api import HERE, Player, computer
from tests.support.autoplay import play_to_the_end
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
PYTHON = os.environ.get("ORDSPIL_PYTHON", sys.executable)
NO_COMPILER = {"CC": "no-such-compiler"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def run(*command, cwd, env=None):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def project_files():
    names = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0")
    return [Path(name) for name in names if (ROOT / name).is_file()]


def sdist(folder, *flags):
    """Made from a copy of the project's files, so that nothing built here can slip in."""
    for name in project_files():
        (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / "source" / name)
    run(sys.executable, "-m", "build", "--sdist", *flags, "-o", ".", "source", cwd=folder)
    return next(folder.glob("*.tar.gz"))


def wheel(folder):
    run(PYTHON, "-m", "pip", "wheel", "--no-deps", sdist(folder), cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.release
@pytest.mark.parametrize(
    ("package", "env", "engine"),
    [
        pytest.param(wheel, {}, "compiled", id="wheel"),
        pytest.param(sdist, {}, "compiled", id="sdist"),
        pytest.param(git_url, {}, "compiled", id="git"),
        pytest.param(sdist, NO_COMPILER, "uncompiled", id="no-compiler"),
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


def test_a_build_from_the_sdist_has_every_file_of_the_package(tmp_path):
    with tarfile.open(sdist(tmp_path, "--no-isolation", "--skip-dependency-check")) as archive:
        archive.extractall(tmp_path / "unpacked", filter="data")
    (unpacked,) = (tmp_path / "unpacked").iterdir()
    built = tmp_path / "built"
    # The step of making a wheel that gathers its files. The other step compiles the engine.
    run(sys.executable, "setup.py", "build_py", "--build-lib", built, cwd=unpacked)
    assert {"src" / file.relative_to(built) for file in built.rglob("*") if file.is_file()} == {
        name for name in project_files() if name.is_relative_to("src")
    }


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def brought_by(requirements):
    """The names of the packages that pip installs for these, leaving out extras."""
    names = set()
    for each in map(Requirement, requirements):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            names |= {canonicalize_name(each.name), *brought_by(requires(each.name) or ())}
    return names


def test_all_that_the_package_imports_is_installed_with_it():
    brought = brought_by(PROJECT["dependencies"] + PROJECT["optional-dependencies"]["postgres"])
    provided = {
        module
        for module, packages in packages_distributions().items()
        if brought.intersection(map(canonicalize_name, packages))
    }
    imported = {name for file in (ROOT / "src").rglob("*.py") for name in imported_by(file)}
    assert imported - provided - sys.stdlib_module_names == {"ordspil"}


def test_the_package_declares_the_licences_of_its_words_and_fonts():
    licences = {"MIT", "GPL-2.0-only", "CC-BY-SA-4.0", "OFL-1.1"}
    assert set(PROJECT["license"].split(" AND ")) == licences
    declared = {file for pattern in PROJECT["license-files"] for file in ROOT.glob(pattern)}
    texts = (ROOT / "src" / "ordspil").rglob("*.txt")
    assert declared - {ROOT / "LICENSE"} == {
        file for file in texts if "licen" in file.read_text(encoding="utf-8").lower()
    }
