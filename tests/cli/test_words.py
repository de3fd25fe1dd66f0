import json
import os
import subprocess
import sys
from operator import itemgetter
from types import SimpleNamespace

import pytest

from tests.support.cli import ordspil

PROGRAM = [sys.executable, "-c", "from ordspil.cli.app import main; main()", "words"]


def run(*arguments, stdin=b""):
    done = subprocess.run([*PROGRAM, *map(str, arguments)], input=stdin, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture
def small_list(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("hus\nsuk\nøl\nzoo\nhuse\ne-mail\n", encoding="utf-8")
    return path


def test_check_answers_each_word_in_order_and_succeeds_whatever_the_verdict():
    status, out, _ = run("check", "café", "-", "--json", stdin="lort\r\n\nhusø\nviborg".encode())
    assert status == 0
    fields = itemgetter("word", "valid", "common", "known", "rude", "why_not")
    assert [fields(json.loads(line)) for line in out.splitlines()] == [
        ("CAFE", True, True, True, False, None),
        ("LORT", True, True, True, True, None),
        ("HUSØ", False, False, False, False, None),
        ("VIBORG", False, False, False, False, "name"),
    ]


def test_check_says_what_a_word_means():
    _, out, _ = run("check", "bussen", "husø", "--json")
    meanings = [json.loads(line)["explanation"] for line in out.splitlines()]
    assert meanings == ["stort køretøj til passagerer", None]
    assert "stort køretøj" in run("check", "bussen")[1]


def test_check_tells_people_why_a_word_is_not_valid():
    _, out, _ = run("check", "viborg", "tv")
    assert "not valid: a name" in out
    assert "not valid: an abbreviation" in out
    assert "letter_words" in out


def test_check_tells_people_the_grammar_and_shows_their_text_as_text():
    _, out, _ = run("check", "husenes", "[/red]", "\x1b[2J")
    assert "hus (noun, definite plural genitive)" in out
    assert "[/RED]" in out
    assert "\x1b[2J" not in out


@pytest.mark.parametrize(
    ("query", "found"),
    [
        (["letters", "su?"], ["HUS", "SUK"]),
        (["pattern", "h*"], ["HUS", "HUSE"]),
        (["length", "2"], ["ØL"]),
        (["with"], ["ZOO"]),
    ],
)
def test_a_search_uses_the_given_list_and_reports_what_it_skipped(small_list, query, found):
    _, out, err = run(*query, "--words", small_list, "--json")
    assert json.loads(out) == {"words": found, "total": len(found), "page": 1, "pages": 1}
    assert "skipped 1 entry that cannot be played: 'e-mail'" in err


def test_a_long_answer_is_paged():
    assert "Page 2 of" in run("length", 3, "--page", 2)[1]
    whole = json.loads(run("length", 3, "--all", "--json")[1])
    assert len(whole["words"]) == whole["total"] > 1000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["letters", "ab3"], "'3' is not one of the 29 letters"),
        (["length", "2", "--page", "9"], "no page 9"),
        (["check", "hus", "--words", "absent.txt"], "absent.txt"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_on_windows_a_pattern_is_not_taken_for_the_names_of_files(small_list, monkeypatch):
    monkeypatch.setattr("typer.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.chdir(small_list.parent)
    (small_list.parent / "src").touch()
    (found,) = ordspil("words", "pattern", "???", "--words", small_list, "--json").out.splitlines()
    assert json.loads(found)["words"] == ["HUS", "SUK", "ZOO"]
