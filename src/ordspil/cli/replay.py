"""`ordspil replay`: a record scored again."""

import sys
from typing import TYPE_CHECKING

import typer

from ordspil.cli.common import AsJson, RecordFile, RulesFile, print_json
from ordspil.cli.loading import load_record

if TYPE_CHECKING:
    from ordspil.ordkamp.gcg import Replay


def replay(file: RecordFile, rules_file: RulesFile = None, as_json: AsJson = False) -> None:
    """Score the plays of an Ordkamp record again. The status is 1 if a score differs."""
    game = load_record(file, rules_file)
    plays = [
        {"line": step.entry.line, "recorded": step.entry.score, "computed": step.placement.score}
        for step in game.steps
        if step.placement
    ]
    if as_json:
        print_json({"plays": plays, "totals": game.totals})
    else:
        _print_for_people(game)
    if difference := game.first_difference():
        print(f"ordspil: {file}: {difference}", file=sys.stderr)
    if any(play["recorded"] != play["computed"] for play in plays):
        raise typer.Exit(1)


def _print_for_people(game: "Replay") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from ordspil.cli.drawing import draw_board
    from ordspil.ordkamp.notation import write_move

    line, *scores = (Column(name, justify="right") for name in ("Line", "Recorded", "Computed"))
    table = Table(line, "Player", "Play", "Word", *scores, "", box=None)
    for step in game.steps:
        if placement := step.placement:
            differs = placement.score != step.entry.score
            table.add_row(
                str(step.entry.line),
                game.names[step.entry.seat],
                write_move(step.board, placement.tiles),
                placement.words[0].word,
                str(step.entry.score),
                str(placement.score),
                "differs" if differs else "",
                style="red" if differs else None,
            )
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(draw_board(game.ruleset, game.board), "", table, "", sep="\n")
    totals = (f"{name} {total}" for name, total in zip(game.names, game.totals, strict=True))
    console.print("The record's totals:", ", ".join(totals))
