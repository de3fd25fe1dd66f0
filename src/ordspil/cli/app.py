"""The entry point. Commands import what is slow when they run, so that --help answers at once."""

import io
import sys
from typing import Annotated, NoReturn

import typer

from ordspil.cli import (
    database,
    endgame,
    leaves,
    match,
    moves,
    players,
    replay,
    review,
    serve,
    word_edits,
    word_import,
    words,
)
from ordspil.errors import BadInput

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(serve.serve)
words.app.add_typer(word_edits.app)
words.app.add_typer(word_import.app)
app.add_typer(words.app, name="words")
app.add_typer(database.app, name="database")
app.add_typer(players.app, name="players")
app.command()(moves.moves)
app.command()(endgame.endgame)
app.command()(match.match)
app.command()(leaves.leaves)
app.command()(replay.replay)
app.command()(review.review)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ordspil {version('ordspil')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Two Danish word games: Ordkamp and Backword."""


def _refuse(cause: str) -> NoReturn:
    print("ordspil:", " ".join(cause.split()), file=sys.stderr)
    sys.exit(2)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        # On Windows, Typer would take a pattern such as ??? for the names of files.
        sys.exit(app(standalone_mode=False, windows_expand_args=False))
    except BadInput as error:
        _refuse(str(error))
    except typer.TyperException as error:
        # A bare command has already printed its help, and has no more to say.
        if cause := error.format_message():
            _refuse(cause)
        sys.exit(2)
