"""`ordspil words suggestions`, `add`, `remove` and `edits`: the host's say over the word list."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, DatabaseUrl, items, print_json
from ordspil.errors import BadInput
from ordspil.folders import default_database

if TYPE_CHECKING:
    from ordspil.tables.storage.database import Database
    from ordspil.tables.word_edits import Edit
    from ordspil.words import Lexicon

MAX_WORDS = 100_000

app = typer.Typer()

Words = Annotated[list[str], typer.Argument(help="Words, or - for one a line on stdin.")]


@app.command()
def suggestions(
    clear: Annotated[bool, typer.Option("--clear", help="Dismiss them once listed.")] = False,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """List the words that players have suggested, the most wanted first."""
    from datetime import UTC, datetime

    from ordspil.tables.storage.word_edits import Suggestions

    with _opened(database, must_exist=True) as storage:
        found = Suggestions(storage).all()
        for word, times, last_at in found:
            last = datetime.fromtimestamp(last_at, UTC).date().isoformat()
            if as_json:
                print_json({"word": word, "times": times, "last": last})
            else:
                print(f"{word:<15}  {times:>5} ×  last on {last}")
        if not found and not as_json:
            print("No word has been suggested.")
        if found and clear:
            Suggestions(storage).dismiss(until=max(each.last_at for each in found))


@app.command()
def add(
    words: Words,
    common: Annotated[
        bool | None, typer.Option("--common/--rare", help="Whether a family knows them.")
    ] = None,
    rude: Annotated[
        bool | None, typer.Option("--rude/--polite", help="Whether computers must avoid them.")
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Make words valid on the site, or change their marks. A new word is rare and polite."""
    from ordspil.tables.word_edits import Edit

    edits = [Edit(word, True, common, rude) for word in _playable(words)]
    _store(edits, database, "Added", "Already valid" if common is rude is None else "Marked")


@app.command()
def remove(words: Words, database: DatabaseUrl = None) -> None:
    """Make words invalid on the site, or turn their suggestions down."""
    from ordspil.tables.word_edits import Edit

    _store([Edit(word, False) for word in _playable(words)], database, "Removed", "Not in the list")


@app.command("edits")
def list_edits(database: DatabaseUrl = None, as_json: AsJson = False) -> None:
    """List the words that have been added, removed or marked on the site."""
    from ordspil.tables.storage.word_edits import WordEdits
    from ordspil.words.alphabet import danish_order

    with _opened(database, must_exist=True) as storage:
        edits = sorted(WordEdits(storage).all(), key=lambda edit: danish_order(edit.word))
    for edit in edits:
        if as_json:
            print_json(edit._asdict())
            continue
        common = {True: ", common", False: ", rare", None: ""}[edit.common]
        rude = {True: ", rude", False: ", polite", None: ""}[edit.rude]
        print(f"{edit.word:<15}  {f'added{common}{rude}' if edit.valid else 'removed'}")
    if not edits and not as_json:
        print("No word has been edited.")


def site_words(database: str | None) -> "Lexicon":
    """The built-in list, with the edits in the database if that exists. Creates nothing."""
    from ordspil.tables.word_edits import edited
    from ordspil.words import builtin

    file = _sqlite_file(database)
    if file is None:
        from ordspil.tables.storage.word_edits import WordEdits

        with _opened(database) as storage:
            return edited(builtin(), WordEdits(storage).all())
    if file.exists():
        return edited(builtin(), _edits_in(file))
    if database:
        print(f"ordspil: there is no database at {file}, so no word is edited", file=sys.stderr)
    return builtin()


def _sqlite_file(database: str | None) -> Path | None:
    """None for any other database."""
    if not database:
        return default_database()
    if database.startswith("sqlite:///") and not set(database) & set("?%"):
        return Path(database.removeprefix("sqlite:///"))
    from ordspil.tables.storage.engines import read_url

    url = read_url(database)
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def _edits_in(file: Path) -> "list[Edit]":
    # Importing SQLAlchemy and Alembic would take several times as long as a look-up does.
    import sqlite3

    from ordspil.tables.word_edits import Edit

    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            if not connection.execute("PRAGMA table_info(word_edits)").fetchall():
                return []
            query = f"SELECT {', '.join(Edit._fields)} FROM word_edits"
            return [Edit(*row) for row in connection.execute(query)]
    except sqlite3.Error as error:
        raise BadInput(f"cannot read the word edits in {file}: {error}") from error


def _playable(arguments: Sequence[str]) -> list[str]:
    """Each word once. One that cannot be played stops them all."""
    from ordspil.words import MAX_LENGTH, MIN_LENGTH, is_playable, normalise

    words: dict[str, None] = {}
    for typed in items(arguments):
        word = normalise(typed)
        if not is_playable(word) or len(typed.split()) > 1:
            raise BadInput(
                f"{typed[:40]!r} is not {MIN_LENGTH} to {MAX_LENGTH} letters from A to Å,"
                " so nothing was changed"
            )
        words[word] = None
        if len(words) > MAX_WORDS:
            raise BadInput(f"one command edits at most {MAX_WORDS:,} words")
    if not words:
        raise BadInput("no word was given")
    return list(words)


def _store(edits: "list[Edit]", database: str | None, *headings: str) -> None:
    from ordspil.tables.storage.word_edits import WordEdits
    from ordspil.tables.word_edits import edited
    from ordspil.words import builtin

    with _opened(database) as storage:
        before = edited(builtin(), WordEdits(storage).all())
        WordEdits(storage).store(edits)
    # Told apart, so that a slip in typing a word to remove does not pass for its removal.
    changed = [edit.word for edit in edits if edit.valid != (edit.word in before)]
    same = [edit.word for edit in edits if edit.valid == (edit.word in before)]
    for heading, words in zip(headings, (changed, same), strict=True):
        if words:
            print(f"{heading}: {', '.join(words) if len(words) <= 10 else f'{len(words):,} words'}")
    print(f"Servers that use {storage} follow by themselves.")


@contextmanager
def _opened(database: str | None, *, must_exist: bool = False) -> "Iterator[Database]":
    from ordspil.tables.storage.database import Database, Unavailable

    if must_exist and (file := _sqlite_file(database)) and not file.exists():
        raise BadInput(f"there is no database at {file}. Name the server's with --database")
    with closing(Database.open(database)) as storage:
        try:
            yield storage
        except Unavailable as error:
            raise BadInput(f"cannot use the database {storage}: {error}") from error
