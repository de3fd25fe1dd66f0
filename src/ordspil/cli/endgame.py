"""`ordspil endgame`: the best play of both sides once the bag is empty."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, RulesFile, WordsFile, checked_seconds, items, print_json
from ordspil.cli.loading import load_position, load_words, prepare_engine
from ordspil.errors import BadInput

if TYPE_CHECKING:
    from ordspil.ordkamp.engine import Move, Solution
    from ordspil.ordkamp.position import Position


def endgame(
    cgp: Annotated[str, typer.Argument(help="A position in CGP, or - for one a line on stdin.")],
    seconds: Annotated[float, typer.Option(help="The most to search each position for.")] = 10,
    words_file: WordsFile = None,
    rules_file: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Solve an Ordkamp position with an empty bag, and say whether the answer is exact."""
    from ordspil.ordkamp.engine import engine_for
    from ordspil.ordkamp.ruleset import read_ruleset

    seconds = checked_seconds(seconds)
    ruleset, words = read_ruleset(rules_file), load_words(words_file)
    for line in items([cgp]):
        position = load_position(line, ruleset, rules_file)
        if not position.other_rack and not position.bag:
            raise BadInput("an endgame needs both racks, and the second is empty")
        prepare_engine(words)
        solution = engine_for(words, position.ruleset).solve(position, seconds)
        (_print_as_json if as_json else _print_for_people)(position, solution)


def _notated(position: "Position", solution: "Solution") -> Iterator[tuple[str, "Move"]]:
    from ordspil.ordkamp.notation import write_move

    board = position.board
    for move in solution.line:
        yield write_move(board, move.tiles), move
        board = board.with_tiles(move.tiles)


def _print_as_json(position: "Position", solution: "Solution") -> None:
    line = [
        {"notation": notation, "tiles": move.tiles, "score": move.score}
        for notation, move in _notated(position, solution)
    ]
    print_json({"spread": solution.spread, "exact": solution.exact, "line": line})


def _print_for_people(position: "Position", solution: "Solution") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from ordspil.cli.drawing import draw_board

    table = Table("Side", "Move", Column("Score", justify="right"), "Keeps")
    for turn, (notation, move) in enumerate(_notated(position, solution)):
        side = "opponent" if turn % 2 else "mover"
        table.add_row(side, notation if move.tiles else "pass", str(move.score), move.kept)
    lead = position.scores[0] - position.scores[1] + solution.spread
    certainty = "Exact" if solution.exact else "An estimate, as the time ran out"

    console = Console(highlight=False, markup=False)
    console.print(draw_board(position.ruleset, position.board, solution.line[0].tiles))
    console.print(f"\n{position.rack} against {position.other_rack}")
    console.print(table)
    console.print(f"{certainty}: the mover gains {solution.spread:+}, and ends at {lead:+}.\n")
