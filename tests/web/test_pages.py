import html
import re

import pytest

from ordspil.web.pages import PAGES
from ordspil.web.pages.assets import Assets
from tests.support.api import INVITE, here


@pytest.mark.parametrize("path", PAGES)
def test_every_page_is_served_fresh_under_a_strict_policy_with_its_files(anna, path):
    reply = anna.get(re.sub(r"{\w+}", "x", path)).raise_for_status()
    assert reply.headers["Cache-Control"] == "no-cache"
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in reply.headers["Content-Security-Policy"]
    for url in set(re.findall(r'"(/static/[^"#]+)', reply.text)):
        assert "immutable" in anna.get(url).raise_for_status().headers["Cache-Control"]


def test_an_unknown_page_says_so_in_danish(anna):
    reply = anna.get("/findes-ikke")
    assert reply.status_code == 404
    assert '<html lang="da">' in reply.text


def test_only_static_files_are_served_as_such(anna):
    assert anna.get("/static/x/%2e%2e/pages.py").status_code == 404


def test_a_file_asked_for_under_another_release_is_not_kept(anna):
    assert anna.get("/static/older/common/api.js").headers["Cache-Control"] == "no-store"


def test_every_address_changes_when_any_file_does(tmp_path):
    (tmp_path / "main.js").write_text('import { b } from "./b.js";\n')
    (tmp_path / "b.js").write_text("export const b = 1;\n")
    before = Assets(tmp_path)
    (tmp_path / "b.js").write_text("export const b = 2;\n")
    assert Assets(tmp_path).url("main.js") != before.url("main.js")


def test_style_sheets_are_joined_in_the_order_named(tmp_path):
    (tmp_path / "look").mkdir()
    for name in "ab":
        (tmp_path / "look" / f"{name}.css").write_text(f"{name} {{}}")
    assets = Assets(tmp_path)
    assert assets.find("look/b+a.css").content == b"b {}\na {}"
    assert [assets.find(f"look/{name}") for name in ("a+c.css", "a+a.css", "a+b")] == [None] * 3


def test_an_invitations_page_has_a_preview_for_as_long_as_a_seat_is_free(anna, bo):
    def preview(code):
        page = bo.get(f"/deltag/{code}").raise_for_status()
        tags = re.findall(r'<meta property="og:(\w+)" content="([^"<>]*)">', page.text)
        return {name: html.unescape(content) for name, content in tags}

    lobby = anna.create("ordkamp", here('<b>"Åse"'), INVITE)
    shown = preview(lobby["invite"])
    assert shown["title"] == '<b>"Åse" inviterer dig til Ordkamp'
    assert shown["image"].startswith(str(bo.base_url))
    assert bo.get(shown["image"]).headers["content-type"] == "image/png"
    from_du = anna.create("ordkamp", here("Du"), INVITE)
    assert preview(from_du["invite"])["title"] == "Vennen Du inviterer dig til Ordkamp"
    bo.join(lobby, "Bo")
    assert preview(lobby["invite"]) == preview("BBBBBBBB") == shown | {"title": "Deltag i et spil"}
