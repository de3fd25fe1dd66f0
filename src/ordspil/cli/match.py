"""`ordspil match`: let computer players meet."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, WordsFile, checked_seconds, print_json
from ordspil.cli.loading import load_words, prepare_engine
from ordspil.errors import BadInput

if TYPE_CHECKING:
    from ordspil.cli.tournament import Match, Tally

MAX_GAMES = 1_000_000
MAX_JOBS = 60


class GameName(StrEnum):
    ORDKAMP = "ordkamp"
    BACKWORD = "backword"


def match(
    game: GameName,
    levels: Annotated[
        list[str],
        typer.Argument(
            help="easy, medium, hard or rung-N; in Ordkamp also master, equity or greedy."
            " Backword seats 2 to 5."
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=MAX_JOBS, help="Processes to play in.")] = 1,
    seconds: Annotated[float, typer.Option(help="The most that master thinks for a move.")] = 0.95,
    words_file: WordsFile = None,
    gcg: Annotated[
        Path | None, typer.Option(help="A folder to write each Ordkamp game to, as GCG.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play computers against each other. They take turns to start, on the same bags."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from ordspil.cli import tournament

    _check_levels(game, levels)
    plan = tournament.Match(game, tuple(levels), games, seed, checked_seconds(seconds), gcg)
    words = load_words(words_file)
    if gcg:
        _make_folder(game, gcg)
    if game is GameName.ORDKAMP:
        prepare_engine(words)

    total, console = tournament.Tally.empty(plan), Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=games)
        for tally in tournament.run(plan, words if words_file else None, jobs):
            total.add(tally)
            bar.advance(task, tally.games)
    if as_json:
        _print_json(total)
    else:
        _print_table(plan, total)


def _check_levels(game: GameName, levels: list[str]) -> None:
    from ordspil.backword.game import Backword
    from ordspil.ordkamp import computer

    known = computer.LEVELS if game is GameName.ORDKAMP else Backword.ladder.levels
    for level in levels:
        if level not in known:
            raise BadInput(f"{game} has no level {level[:30]!r}; choose from {', '.join(known)}")
    if game is GameName.ORDKAMP and len(levels) != 2:
        raise BadInput(f"ordkamp needs 2 levels, not {len(levels)}")
    if len(levels) not in (seats := Backword.seat_counts):
        raise BadInput(f"backword needs {seats[0]} to {seats[-1]} levels, not {len(levels)}")


def _make_folder(game: GameName, folder: Path) -> None:
    if game is not GameName.ORDKAMP:
        raise BadInput("--gcg is only for ordkamp")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder}: cannot be made a folder: {error.strerror}") from error


def _print_json(tally: "Tally") -> None:
    players = range(len(tally.wins))
    print_json(
        {
            "games": tally.games,
            "wins": tally.wins,
            "draws": tally.draws,
            "mean_score": [round(points / tally.games, 2) for points in tally.points],
            "cpu_seconds": round(tally.cpu_seconds, 4),
            "interval": [[round(end, 4) for end in tally.interval(player)] for player in players],
        }
    )


def _print_table(plan: "Match", tally: "Tally") -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table("Level")
    for heading in ("Wins", "Share", "95% interval", "Mean score"):
        table.add_column(heading, justify="right")
    for player, level in enumerate(plan.levels):
        low, high = tally.interval(player)
        table.add_row(
            level,
            f"{tally.wins[player]:,}",
            f"{tally.share(player):.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{tally.points[player] / tally.games:.1f}",
        )
    console = Console(highlight=False)
    console.print(table)
    console.print(
        f"Games: {tally.games:,}. Drawn, and shared: {tally.draws:,}."
        f" CPU time: {tally.cpu_seconds:.1f} s."
    )
