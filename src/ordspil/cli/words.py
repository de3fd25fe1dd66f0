"""`ordspil words`: look words up."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, WordsFile, items, print_json

if TYPE_CHECKING:
    from ordspil.words import Lexicon

app = typer.Typer(no_args_is_help=True, help="Check words and search the word list.")


def load_words(path: Path | None) -> "Lexicon":
    """The list that `--words` names, or the built-in one. Reports entries that were skipped."""
    from ordspil.words import builtin, read_word_file

    if path is None:
        return builtin()
    read = read_word_file(path)
    if read.skipped:
        entries = "1 entry" if read.skipped == 1 else f"{read.skipped:,} entries"
        examples = ", ".join(repr(example[:30]) for example in read.examples)
        print(f"ordspil: skipped {entries} that cannot be played: {examples}", file=sys.stderr)
    return read.lexicon


@app.command()
def check(
    words: Annotated[list[str], typer.Argument(help="Words, or - for one a line on stdin.")],
    words_file: WordsFile = None,
    as_json: AsJson = False,
) -> None:
    """Say whether each word is valid, common and rude."""
    from ordspil.words import normalise

    lexicon = load_words(words_file)
    for word in map(normalise, items(words)):
        common, rude = lexicon.is_common(word), lexicon.is_rude(word)
        print_json({"word": word, "valid": word in lexicon, "common": common, "rude": rude})
