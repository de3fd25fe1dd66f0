"""`ordspil words suggestions`, `add`, `remove` and `edits`: the host's say over the word list."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, DatabaseUrl, items, print_json
from ordspil.cli.site_database import opened
from ordspil.errors import BadInput

if TYPE_CHECKING:
    from ordspil.wordedits.edits import Edit

MAX_WORDS = 100_000
_MOST_PLAIN_ADDITIONS_LISTED = 200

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

    from ordspil.wordedits.suggestions import Suggestions

    with opened(database, must_exist=True) as storage:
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
    from ordspil.wordedits.edits import Edit

    edits = [Edit(word, True, common, rude) for word in _playable(words)]
    _store(edits, database, "Added", "Already valid" if common is rude is None else "Marked")


@app.command()
def remove(words: Words, database: DatabaseUrl = None) -> None:
    """Make words invalid on the site, or turn their suggestions down."""
    from ordspil.wordedits.edits import Edit

    _store([Edit(word, False) for word in _playable(words)], database, "Removed", "Not in the list")


@app.command("edits")
def list_edits(
    unabridged: Annotated[bool, typer.Option("--all", help="List a large import too.")] = False,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """List the words that have been added, removed or marked on the site."""
    from ordspil.wordedits.store import WordEdits
    from ordspil.words.alphabet import danish_order

    with opened(database, must_exist=True) as storage:
        edits = sorted(WordEdits(storage).all(), key=lambda edit: danish_order(edit.word))
    # After an import, they would bury the removals and the marks.
    plain = {edit for edit in edits if edit.valid and edit.common is edit.rude is None}
    abridged = len(plain) > _MOST_PLAIN_ADDITIONS_LISTED and not (unabridged or as_json)
    for edit in edits:
        if abridged and edit in plain:
            continue
        if as_json:
            print_json(edit._asdict())
            continue
        common = {True: ", common", False: ", rare", None: ""}[edit.common]
        rude = {True: ", rude", False: ", polite", None: ""}[edit.rude]
        print(f"{edit.word:<15}  {f'added{common}{rude}' if edit.valid else 'removed'}")
    if abridged:
        print(f"{len(plain):,} words were added with no marks: see --all.")
    if not edits and not as_json:
        print("No word has been edited.")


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
    from ordspil.wordedits.edits import edited
    from ordspil.wordedits.store import WordEdits
    from ordspil.words import builtin

    with opened(database) as storage:
        before = edited(builtin(), WordEdits(storage).all())
        WordEdits(storage).store(edits)
    # Told apart, so that a slip in typing a word to remove does not pass for its removal.
    changed = [edit.word for edit in edits if edit.valid != (edit.word in before)]
    same = [edit.word for edit in edits if edit.valid == (edit.word in before)]
    for heading, words in zip(headings, (changed, same), strict=True):
        if words:
            print(f"{heading}: {', '.join(words) if len(words) <= 10 else f'{len(words):,} words'}")
    print(f"Servers that use {storage} follow by themselves.")
