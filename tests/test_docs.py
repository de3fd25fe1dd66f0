"""The manual is true: its commands run, its links lead somewhere, and it names every route."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from ordspil.web.app import create_app
from tests.support.server import ORDSPIL

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
each_page = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)
    return "".join(found).replace("\\\n", " ")


@pytest.mark.parametrize(
    "page", [page for page in sorted(PAGES) if blocks(page, "console")], ids=lambda page: page.name
)
def test_the_commands_run(page, tmp_path, server):
    """Each page starts in an empty folder. A `curl` finds a server at the usual port."""
    path = f"{Path(ORDSPIL).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "ORDSPIL_DATA_DIR": str(tmp_path / "data"), "no_proxy": "*"}
    for command in re.findall(r"^\$ (.*)", blocks(page, "console"), re.MULTILINE):
        command = command.replace("http://127.0.0.1:8000", server.url)
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], cwd=tmp_path, env=env, capture_output=True
        )
        assert done.returncode == 0, f"{command}\n{done.stderr.decode()}"


@each_page
def test_the_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target], re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\]\(docs/([\w-]+\.md)", PAGES[ROOT / "README.md"])) == {
        page.name for page in PAGES if page.parent.name == "docs"
    }


def test_every_route_is_described():
    def plain(text):
        return re.sub(r"{\w+}", "{}", text)

    manual = plain("".join(PAGES.values()))
    routes = [
        f"{method.upper()} {plain(path)}"
        for path, methods in create_app().openapi()["paths"].items()
        for method in methods
    ]
    assert [route for route in routes if not re.search(re.escape(route) + "[`?]", manual)] == []
