from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from ordspil.ordkamp.engine.leavefile import BUILTIN_TERMS, builtin_leaves, write_terms
from ordspil.ordkamp.ruleset import standard
from tools.leaves import export, training

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Ordkamp's leave values.")


@app.command()
def train(
    rounds: Annotated[int, typer.Option(min=1)] = 10,
    batches: Annotated[int, typer.Option(min=1, help="Batches in a round.")] = 16,
    games: Annotated[int, typer.Option(min=1, help="Games in a batch.")] = 250,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="all cores")] = None,
    folder: Annotated[Path, typer.Option(help="Where a run is kept.")] = Path("build/leaves"),
    output: Annotated[Path, typer.Option(show_default="the engine's own file")] = BUILTIN_TERMS,
) -> None:
    """Learn the values from self-play. Stop at any time: the same command goes on from there."""
    with Progress() as bar:
        task = bar.add_task("Playing", total=rounds * batches)
        plan = training.Plan(folder, rounds, batches, games)
        terms = training.train(plan, jobs, lambda: bar.advance(task))
    write_terms(terms, output)
    print(f"Wrote {len(terms):,} terms to {output}")


@app.command("export")
def export_csv(output: Path) -> None:
    """Write every leave of one to six tiles as `leave,value` lines."""
    export.export(builtin_leaves(), standard(), output)


if __name__ == "__main__":
    app()
