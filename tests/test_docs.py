"""The manual is true: its commands print what it shows, its links work, and it has every route."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from starlette.routing import WebSocketRoute

from ordspil.web.api import inbox, live
from ordspil.web.app import create_app
from tests.support.server import ORDSPIL

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
CONSOLE = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)


def each(pages):
    return pytest.mark.parametrize("page", sorted(pages), ids=lambda page: page.name)


def examples(page):
    """Each command of the page's `console` blocks, with the output that is shown below it."""
    session = "".join(CONSOLE.findall(PAGES[page])).replace("\\\n", " ")
    return [part.split("\n", 1) for part in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]]


def is_shown(printed, shown):
    """In `shown`, an ellipsis stands for a part of a line, or by itself for any number of lines."""
    pattern = "".join(
        r"(?:.*\n)*" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + "\n"
        for line in shown.splitlines()
    )
    lines = "".join(f"{line.rstrip()}\n" for line in printed.rstrip().splitlines())
    return re.fullmatch(pattern, lines) is not None


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("one 1\ntwo 2\n", True),
        ("one …\n…\n", True),
        ("…\ntwo 2\n", True),
        ("one 1\n", False),
        ("one … 2\n", False),
        ("…\ntwo 3\n", False),
    ],
)
def test_only_an_ellipsis_may_differ(shown, expected):
    assert is_shown("one 1  \ntwo 2\n\n", shown) == expected


@each(filter(examples, PAGES))
def test_the_commands_print_what_is_shown(page, tmp_path, server):
    """Each page starts in an empty folder. A `curl` finds a server at the usual port."""
    env = os.environ | {
        "PATH": f"{Path(ORDSPIL).parent}{os.pathsep}{os.environ['PATH']}",
        "ORDSPIL_DATA_DIR": str(tmp_path / "data"),
        "COLUMNS": "80",
        "no_proxy": "*",
    }
    for command, shown in examples(page):
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command.replace("http://127.0.0.1:8000", server.url)],
            cwd=tmp_path,
            env=env,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        assert not shown or is_shown(done.stdout, shown), f"{command}\n{done.stdout}"


@each(PAGES)
def test_the_links_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target], re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_source_names_only_pages_that_exist():
    named = {
        name
        for folder in ("benchmarks", "deploy", "scripts", "src", "tests", "tools")
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and file.suffix not in (".c", ".pyc", ".so")
        for name in re.findall(rb"docs/[\w-]+\.md", file.read_bytes())
    }
    assert named
    assert [name for name in named if ROOT / name.decode() not in PAGES] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*\]\(docs/([\w-]+\.md)\)", PAGES[ROOT / "README.md"], re.MULTILINE)
    assert sorted(listed) == sorted(page.name for page in PAGES if page.parent.name == "docs")


def test_the_api_page_names_every_route_and_no_other():
    def plain(routes):
        return {re.sub(r"{\w+}", "{}", route) for route in routes}

    paths = create_app().openapi()["paths"]
    routes = [f"{method.upper()} {path}" for path in paths for method in paths[path]]
    # OpenAPI has no way to describe a WebSocket.
    sockets = [*inbox.router.routes, *live.router.routes]
    routes += [f"WS {route.path}" for route in sockets if isinstance(route, WebSocketRoute)]
    assert plain(re.findall(r"`([A-Z]+ /[^`]*)`", PAGES[ROOT / "docs/api.md"])) == plain(routes)
