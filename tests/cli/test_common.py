import io

import pytest

from ordspil.cli.common import items
from ordspil.errors import BadInput


def test_danish_letters_arrive_whole_from_an_ascii_locale():
    assert list(items(["blå".encode().decode("ascii", "surrogateescape")])) == ["blå"]


def test_standard_input_is_read_however_it_was_saved(monkeypatch):
    saved = "søl\r\n\r\n".encode("utf-8-sig") + b"og\rat\r\n" + "blå".encode("latin-1")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(saved)))
    assert list(items(["hus", "-"])) == ["hus", "søl", "og", "at", "blå"]


def test_a_closed_standard_input_is_named(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(BadInput, match="closed"):
        list(items(["-"]))
