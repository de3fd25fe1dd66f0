"""`ordspil words`: look words up."""

import shutil
import textwrap
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, DatabaseUrl, WordsFile, items, print_json
from ordspil.cli.loading import load_words
from ordspil.cli.site_database import site_words
from ordspil.errors import BadInput

if TYPE_CHECKING:
    from ordspil.words import Lexicon, Reading
    from ordspil.words.search import Matches

app = typer.Typer(no_args_is_help=True, help="Check words and search the word list.")

PageNumber = Annotated[int, typer.Option("--page", min=1, help="The page of results to print.")]
Unpaged = Annotated[bool, typer.Option("--all", help="Print every result.")]


@app.command()
def check(
    words: Annotated[list[str], typer.Argument(help="Words, or - for one a line on stdin.")],
    words_file: WordsFile = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Say whether each word is valid, how it is marked, and what it means."""
    from ordspil.words import normalise
    from ordspil.words.explanations import explanation

    lexicon = _lexicon(words_file, database)
    normalised = map(normalise, items(words))
    if not as_json:
        _print_verdicts(normalised, lexicon)
        return
    for word in normalised:
        print_json(
            {
                "word": word,
                "valid": word in lexicon,
                "common": lexicon.is_common(word),
                "known": lexicon.is_known(word),
                "rude": lexicon.is_rude(word),
                "why_not": lexicon.why_not(word),
                "explanation": explanation(lexicon, word),
            }
        )


@app.command("letters")
def from_letters(
    letters: Annotated[str, typer.Argument(help="Up to 15 letters. ? or . is a blank.")],
    page: PageNumber = 1,
    unpaged: Unpaged = False,
    words_file: WordsFile = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Find the words that some or all of the letters spell, longest first."""
    from ordspil.words import search

    matches = search.from_letters(_lexicon(words_file, database), letters)
    _print_matches(matches, page, unpaged, as_json)


@app.command("pattern")
def by_pattern(
    pattern: Annotated[str, typer.Argument(help="? or . is one letter, and * any number.")],
    page: PageNumber = 1,
    unpaged: Unpaged = False,
    words_file: WordsFile = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Find the words that fit a pattern, such as 'h?s*'."""
    from ordspil.words import search

    matches = search.by_pattern(_lexicon(words_file, database), pattern)
    _print_matches(matches, page, unpaged, as_json)


@app.command("length")
def of_length(
    length: Annotated[int, typer.Argument(min=2, max=15, help="The number of letters.")],
    page: PageNumber = 1,
    unpaged: Unpaged = False,
    words_file: WordsFile = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """List the words of one length, such as those of two or three letters."""
    from ordspil.words import search

    matches = search.of_length(_lexicon(words_file, database), length)
    _print_matches(matches, page, unpaged, as_json)


@app.command("with")
def with_any_of(
    letters: Annotated[str, typer.Argument(help="A word needs just one of them.")] = "CXZ",
    page: PageNumber = 1,
    unpaged: Unpaged = False,
    words_file: WordsFile = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """List the words that have one of the letters, shortest first."""
    from ordspil.words import search

    matches = search.with_any_of(_lexicon(words_file, database), letters)
    _print_matches(matches, page, unpaged, as_json)


def _lexicon(words_file: Path | None, database: str | None) -> "Lexicon":
    return load_words(words_file) if words_file else site_words(database)


def _print_verdicts(words: Iterable[str], lexicon: "Lexicon") -> None:
    from rich.console import Console, Group, RenderableType
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    from ordspil.words.explanations import explain
    from ordspil.words.letter_words import LETTER_WORDS

    table = Table("Word", "Verdict", "Form of", box=None, pad_edge=False)
    for word in words:
        verdict = Text("not valid", "red")
        if word in lexicon:
            verdict = Text("valid", "green")
            mark = "known" if lexicon.is_known(word) else "rare"
            verdict.append(", common" if lexicon.is_common(word) else f", {mark}", "default")
        elif why_not := lexicon.why_not(word):
            verdict.append(": a name" if why_not == "name" else ": an abbreviation", "default")
            if word in LETTER_WORDS:
                verdict.append("\nThe house rule letter_words allows it", "default")
        if lexicon.is_rude(word):
            verdict.append(", rude", "yellow")
        shown = Text(word if word.isprintable() else ascii(word), "bold")
        lines: list[RenderableType] = []
        for reading in lexicon.readings(word):
            lines.append(Text(_describe(reading)))
            if meaning := explain(reading):
                lines.append(Padding.indent(Text(meaning, "italic"), 2))
        table.add_row(shown, verdict, Group(*lines))
    Console().print(table)


def _describe(reading: "Reading") -> str:
    inflection = " ".join(reading.inflection).replace("e_form", "e-form").replace("_", " ")
    grammar = ", ".join(filter(None, [reading.word_class, inflection]))
    return f"{reading.lemma} ({grammar})" if grammar else reading.lemma


def _print_matches(matches: "Matches", number: int, unpaged: bool, as_json: bool) -> None:
    page = matches.page(1, max(len(matches), 1)) if unpaged else matches.page(number)
    if number > page.pages and not unpaged:
        raise BadInput(f"there is no page {number}: the last is page {page.pages}")
    if as_json:
        print_json(
            {"words": page.words, "total": page.total, "page": page.number, "pages": page.pages}
        )
        return
    for length, words in groupby(page.words, len):
        print(f"{length} letters")
        print(textwrap.fill("  ".join(words), shutil.get_terminal_size().columns), end="\n\n")
    total = "1 word." if page.total == 1 else f"{page.total:,} words."
    more = f" Page {page.number} of {page.pages:,}: see --page and --all." if page.pages > 1 else ""
    print(total + more)
