"""The flags and the input and output that the commands share."""

import json
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ordspil.errors import BadInput
from ordspil.textfiles import decode

MAX_SECONDS = 3600

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
WordsFile = Annotated[
    Path | None, typer.Option("--words", help="A word list, one a line, in place of the built-in.")
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", help="A TOML file with a board and tiles, for input that states none."),
]
RecordFile = Annotated[Path, typer.Argument(help="A game in GCG.", show_default=False)]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="ORDSPIL_DATABASE",
        help="A SQLAlchemy URL; a SQLite file in the user's data folder unless given.",
    ),
]


def items(arguments: Sequence[str]) -> Iterator[str]:
    """The arguments, with `-` replaced by the lines of standard input that are not blank."""
    for argument in arguments:
        if argument == "-":
            yield from filter(None, map(str.strip, _input_lines()))
        else:
            # In an ASCII locale, Python hands Æ, Ø and Å over as escaped bytes.
            yield decode(argument.encode(errors="surrogateescape"))


def checked_seconds(seconds: float) -> float:
    if not 0 <= seconds <= MAX_SECONDS:  # Also refuses NaN.
        raise BadInput(f"--seconds must be from 0 to {MAX_SECONDS}, not {seconds:g}")
    return seconds


def _input_lines() -> Iterator[str]:
    """Each line as it comes, so that a program can wait for one answer before it asks again."""
    if sys.stdin is None:
        raise BadInput("- reads standard input, which is closed")
    for line in sys.stdin.buffer:
        if line.isascii():  # Most words are, and `decode` takes longer than a look-up.
            yield from map(bytes.decode, line.splitlines())
        elif line.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # It cannot be cut at a newline byte.
            yield from decode(line + sys.stdin.buffer.read()).split("\n")
        else:
            yield from decode(line).split("\n")


def print_json(item: dict[str, Any]) -> None:
    print(json.dumps(item, ensure_ascii=False), flush=True)
