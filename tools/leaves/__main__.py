from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from ordspil.ordkamp.engine.leaves.terms import BUILTIN_TERMS, read_terms, write_terms
from tools.leaves.training import STAGES, VALUES, Plan, train

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    help="Learn Ordkamp's leaves by self-play. Stop at any time: the same command goes on.",
)

Rounds = Annotated[int, typer.Option(min=1)]
Batches = Annotated[int, typer.Option(min=1, help="Batches in a round.")]
Games = Annotated[int, typer.Option(min=1, help="Games in a batch.")]
Jobs = Annotated[int | None, typer.Option(min=1, show_default="all cores")]
Folder = Annotated[Path, typer.Option(file_okay=False, help="Where a run is kept.")]
TermsFile = Annotated[Path, typer.Option(dir_okay=False, show_default="the engine's own file")]

_FOLDER = Path("build/leaves")


@app.command()
def values(
    rounds: Rounds = 10,
    batches: Batches = 16,
    games: Games = 250,
    jobs: Jobs = None,
    folder: Folder = _FOLDER,
    terms: TermsFile = BUILTIN_TERMS,
) -> None:
    """Learn each leave's own value from nothing, and replace the terms. Run `stages` after it."""
    _learn(Plan(VALUES, {}, folder, rounds, batches, games), jobs, terms)


@app.command()
def stages(
    rounds: Rounds = 2,
    batches: Batches = 16,
    games: Games = 250,
    jobs: Jobs = None,
    folder: Folder = _FOLDER,
    terms: TermsFile = BUILTIN_TERMS,
) -> None:
    """Learn how the values change towards the end of a game, and add that to the terms."""
    if not terms.exists():
        raise typer.BadParameter(f"{terms} does not exist: run `values` first")
    _learn(Plan(STAGES, read_terms(terms), folder, rounds, batches, games), jobs, terms)


def _learn(plan: Plan, jobs: int | None, output: Path) -> None:
    with Progress() as bar:
        task = bar.add_task("Playing", total=plan.rounds * plan.batches)
        terms = train(plan, jobs, lambda: bar.advance(task))
    write_terms(terms, output)
    print(f"Wrote {len(terms):,} terms to {output}")


if __name__ == "__main__":
    app()
