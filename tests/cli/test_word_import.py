from contextlib import closing
from itertools import product

import pytest

from ordspil.storage.database import Database
from ordspil.wordedits.edits import Edit
from ordspil.wordedits.store import WordEdits
from ordspil.wordedits.suggestions import Suggestions
from tests.support.cli import ordspil
from tests.support.cor import COR

MADE_UP = ["blørf" + "".join(letters) for letters in product("aeiouyæ", repeat=3)]


class Site:
    def __init__(self, url, folder):
        self.url, self.file = url, folder / "list.txt"

    def run(self, *arguments):
        return ordspil("words", *arguments, "--database", self.url)

    def bring(self, text, *flags):
        self.file.write_text(text, encoding="utf-8")
        return self.run("import", self.file, *flags)

    def report(self, text, *flags):
        return self.bring(text, "--json", *flags).items[0]


@pytest.fixture
def site(tmp_path):
    return Site(f"sqlite:///{tmp_path / 'site.sqlite3'}", tmp_path)


def test_cor_adds_what_is_missing_and_says_why_the_rest_is_skipped(site):
    assert site.report(COR.replace("|", "\t")) == {
        "added": ["BLØRFEN"],
        "skipped": {
            "already_valid": ["hus", "huset", "husets", "søn"],
            "name": ["Blørfby", "blørfex"],
            "abbreviation": ["blf", "bzf"],
            "fragment": ["huse-", "blørfo"],
        },
    }
    assert site.run("check", "blørfen", "--json").items[0]["valid"]


def test_a_second_import_changes_nothing_and_a_removal_stays(empty_database_url, tmp_path):
    site, text = (
        Site(empty_database_url, tmp_path),
        "word\nblørf\nhusø\ntog\nkat\nviborg\ntv\ne-mail\nø\n",
    )
    site.run("remove", "husø", "kat")
    with closing(Database.open(empty_database_url)) as database:
        Suggestions(database).add("BLØRF", 0)
        assert site.bring(text).out.splitlines()[:-1] == [
            "Added 1 word: BLØRF",
            "Skipped 1 as already valid: tog",
            "Skipped 2 as removed by you (`words add` brings one back): husø, kat",
            "Skipped 1 as a name: viborg",
            "Skipped 1 as an abbreviation: tv",
            "Skipped 1 as too short or too long: ø",
            "Skipped 1 as not just letters from A to Å: 'e-mail'",
            "Skipped 1 as a heading or a comment: word",
        ]
        revision = WordEdits(database).revision()
        assert site.bring(text).out.startswith("Added 0 words.\nSkipped 2 as already valid")
        assert (WordEdits(database).revision(), Suggestions(database).all()) == (revision, [])


def test_a_word_removed_while_the_list_was_read_stays_removed(database_url):
    with closing(Database.open(database_url)) as database:
        edits = WordEdits(database)
        edits.store([Edit("HUSØ", False)])
        edits.store_new([Edit("HUSØ", True), Edit("BLØRF", True)])
        assert sorted(edits.all()) == [Edit("BLØRF", True), Edit("HUSØ", False)]


def test_a_new_form_of_a_rude_lemma_is_rude(site):
    site.bring("COR.90001.110.01\tlort\t\tsb.fk.pl.ubest\tlortør\tN\n")
    assert site.run("check", "lortør", "--json").items[0]["rude"]


def test_capitals_tell_names_only_in_a_long_list_in_lower_case(site):
    capitals = ["Blørfby", "BLØRFEX"]
    assert site.report("\n".join(capitals), "--dry-run")["added"] == ["BLØRFBY", "BLØRFEX"]
    skipped = site.report("\n".join(MADE_UP + capitals))["skipped"]
    assert skipped == {"name": ["Blørfby"], "abbreviation": ["BLØRFEX"]}


def test_a_large_import_does_not_bury_the_other_edits(site):
    site.bring("\n".join(MADE_UP))
    site.run("remove", "kat")
    listed = " ".join(site.run("edits").out.split())
    assert listed == "KAT removed 343 words were added with no marks: see --all."
    assert site.run("edits", "--all").out.count("\n") == 344
    assert len(site.run("edits", "--json").items) == 344


def test_an_ambiguous_table_needs_its_column_and_until_then_nothing_is_created(site, tmp_path):
    table = "blurf;blørf\nisle;husø\n"
    site.bring(table).assert_refused("--column")
    site.bring(table, "--column", 3).assert_refused("in that column")
    assert site.bring(table, "--column", 2, "--dry-run").out.startswith("Would add 2 words: BLØRF")
    assert list(tmp_path.iterdir()) == [site.file]
    assert site.report(table, "--column", 2)["added"] == ["BLØRF", "HUSØ"]
