from contextlib import closing
from operator import itemgetter

import pytest

from ordspil.storage.database import Database
from ordspil.wordedits.suggestions import Suggestions
from tests.support.cli import ordspil


def run(url, *arguments, stdin=""):
    return ordspil("words", *arguments, "--database", url, stdin=stdin)


def rows(url, *arguments):
    return run(url, *arguments, "--json").items


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path / 'sæt ord.sqlite3'}"


def test_the_host_settles_suggestions_and_the_look_up_commands_follow(database_url):
    with closing(Database.open(database_url)) as database:
        for word in ("HUSØ", "BLØRF", "BLØRF", "ØHØH"):
            Suggestions(database).add(word, 0)
    assert rows(database_url, "suggestions")[0] == {
        "word": "BLØRF",
        "times": 2,
        "last": "1970-01-01",
    }

    assert "Added: BLØRF\nAlready valid: TOG\n" in run(database_url, "add", "blørf", "tog").out
    assert "Removed: HUS\nNot in the list: HUSØ\n" in run(database_url, "remove", "hus", "husø").out
    assert "Marked: BLØRF\n" in run(database_url, "add", "blørf", "--common", "--rude").out
    marks = itemgetter("word", "valid", "common", "rude")
    assert list(map(marks, rows(database_url, "check", "blørf", "hus"))) == [
        ("BLØRF", True, True, True),
        ("HUS", False, False, False),
    ]
    assert rows(database_url, "letters", "frølb")[0]["words"][0] == "BLØRF"
    listed = " ".join(run(database_url, "edits").out.split())
    assert listed == "BLØRF added, common, rude HUS removed HUSØ removed TOG added"

    assert [row["word"] for row in rows(database_url, "suggestions", "--clear")] == ["ØHØH"]
    assert run(database_url, "suggestions").out == "No word has been suggested.\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1", "utf-16"])
def test_words_on_standard_input_are_read_as_people_save_them(url, encoding):
    run(url, "add", "-", stdin="blørf\r\n\r\n Husø \r\nBLØRF".encode(encoding))
    assert [row["word"] for row in rows(url, "edits")] == ["BLØRF", "HUSØ"]


@pytest.mark.parametrize("bad", ["e-mail", "i dag", "x", "a" * 16])
def test_one_unplayable_word_stops_them_all(url, bad):
    run(url, "remove", "hus")
    run(url, "add", "blørf", bad).assert_refused(f"'{bad}' is not 2 to 15 letters")
    assert [row["word"] for row in rows(url, "edits")] == ["HUS"]


def test_looking_creates_no_database(url, tmp_path):
    checked = run(url, "check", "hus")
    assert (checked.status, "there is no database at" in checked.err) == (0, True)
    for command in ("suggestions", "edits"):
        run(url, command).assert_refused("there is no database at")
    assert list(tmp_path.iterdir()) == []
