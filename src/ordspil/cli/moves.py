"""`ordspil moves`: the moves of a position."""

from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, RulesFile, WordsFile, items, print_json
from ordspil.cli.loading import load_position, load_words, prepare_engine
from ordspil.errors import BadInput

if TYPE_CHECKING:
    from ordspil.ordkamp.engine import Move
    from ordspil.ordkamp.position import Position

_DEFAULT_TOP = 10


def moves(
    cgp: Annotated[str, typer.Argument(help="A position in CGP, or - for one a line on stdin.")],
    top: Annotated[
        int | None, typer.Option(help="How many moves to list.", show_default=str(_DEFAULT_TOP))
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="List every legal move.")] = False,
    words_file: WordsFile = None,
    rules_file: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """List the moves of an Ordkamp position, by score plus the worth of the tiles kept."""
    from ordspil.ordkamp.engine import engine_for
    from ordspil.ordkamp.ruleset import read_ruleset

    if top is not None and every:
        raise BadInput("give --top or --all, not both")
    if top is not None and top < 1:
        raise BadInput(f"--top must be at least 1, not {top}")
    ruleset, words = read_ruleset(rules_file), load_words(words_file)
    for line in items([cgp]):
        position = load_position(line, ruleset, rules_file)
        prepare_engine(words)
        engine = engine_for(words, position.ruleset)
        found = engine.moves(position, None if every else top or _DEFAULT_TOP)
        (_print_as_json if as_json else _print_for_people)(position, found)


def _notation(position: "Position", move: "Move") -> str:
    from ordspil.ordkamp.notation import write_move

    return write_move(position.board, move.tiles, move.exchanged)


def _print_as_json(position: "Position", found: list["Move"]) -> None:
    listed = [
        {
            "notation": _notation(position, move),
            "tiles": move.tiles,
            "score": move.score,
            "equity": move.equity,
        }
        for move in found
    ]
    print_json({"moves": listed})


def _print_for_people(position: "Position", found: list["Move"]) -> None:
    from rich.console import Console

    from ordspil.cli.drawing import draw_board

    console = Console(highlight=False, markup=False)
    console.print(draw_board(position.ruleset, position.board, found[0].tiles))
    console.print(f"\nRack {position.rack}, {position.bag} in the bag\n")
    # Plain rows: a Rich table takes minutes over the moves of a rack with two blanks.
    console.print(f"{'':>6}  {'Move':<19}  {'Score':>5}  {'Keeps':<7}  {'Equity':>6}", style="bold")
    for rank, move in enumerate(found, 1):
        notation = _notation(position, move)
        print(f"{rank:>6}  {notation:<19}  {move.score:>5}  {move.kept:<7}  {move.equity:>6.1f}")
    print()
