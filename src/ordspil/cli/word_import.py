"""`ordspil words import`: a list's missing words, added to a site."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, DatabaseUrl, print_json
from ordspil.cli.site_database import opened, site_edits

if TYPE_CHECKING:
    from ordspil.wordedits.importing import Import

_EXAMPLES = 5
_REASONS = {
    "already_valid": "already valid",
    "removed": "removed by you (`words add` brings one back)",
    "name": "a name",
    "abbreviation": "an abbreviation",
    "fragment": "part of a compound or a phrase",
    "not_normed": "not normed in COR",
    "length": "too short or too long",
    "not_letters": "not just letters from A to Å",
    "heading": "a heading or a comment",
}

app = typer.Typer()


@app.command("import")
def import_words(
    file: Annotated[Path, typer.Argument(help="COR, COR.EXT, a table, or one word a line.")],
    columns: Annotated[
        list[int] | None,
        typer.Option("--column", min=1, help="A column that holds the words, counted from 1."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and add nothing.")] = False,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Add the words of a list that the site lacks, and say what was skipped."""
    from ordspil.wordedits.importing import planned
    from ordspil.wordedits.store import WordEdits
    from ordspil.words import builtin
    from ordspil.words.lists import read_entries

    entries = read_entries(file, [column - 1 for column in columns or ()])
    plan = planned(entries, builtin(), site_edits(database))
    closing = "Nothing was changed."
    if plan.added and not dry_run:
        with opened(database) as storage:
            WordEdits(storage).store_new(plan.added)
        closing = f"Servers that use {storage} follow by themselves."
    if as_json:
        print_json({"added": [edit.word for edit in plan.added], "skipped": plan.skipped})
    else:
        _print_report(plan, "Would add" if dry_run else "Added")
        print(closing)


def _print_report(plan: "Import", verb: str) -> None:
    added = [edit.word for edit in plan.added]
    print(f"{verb} {len(added):,} {'word' if len(added) == 1 else 'words'}{_examples(added)}")
    for skip, texts in plan.skipped.items():
        print(f"Skipped {len(texts):,} as {_REASONS[skip]}{_examples(texts)}")


def _examples(texts: list[str]) -> str:
    shown = [text[:30] if text.isalpha() else repr(text[:30]) for text in texts[:_EXAMPLES]]
    return ": " + ", ".join(shown + ["…"] * (len(texts) > _EXAMPLES)) if texts else "."
