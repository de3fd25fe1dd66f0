import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from benchmarks.engine import races
from benchmarks.engine.magpie import Magpie, prepare_data
from ordspil.ordkamp.engine import COMPILED, POLITE, Engine, engine_for
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin

_BATCH = 25

RACES = {
    "Self-play, games a second": races.self_play,
    "Two-ply rollouts a second": races.rollouts,
    "Positions listed a second": races.listing,
    "Endgames solved a second": races.solving,
}


def main(
    binary: Annotated[Path, typer.Argument(help="MAGPIE.", exists=True, resolve_path=True)],
    rounds: Annotated[int, typer.Option(min=1)] = 5,
    folder: Annotated[Path, typer.Option(help="For MAGPIE's data, 600 MB.")] = Path("build/magpie"),
) -> None:
    """Time the engine and MAGPIE in turn, on one thread, with the same words and leaves."""
    if not COMPILED:
        sys.exit("The engine is not compiled.")
    prepare_data(binary, folder)
    engine = engine_for(builtin(), standard(), POLITE)
    table = Table("", "Ordspil", "MAGPIE", "Ratio", "Spread", box=None)
    with closing(Magpie(binary, folder)) as magpie:
        their_memory = magpie.memory()
        print(f"The engines agree on {races.check_agreement(engine, magpie)} positions.")
        print(f"They agree on {races.check_endgames(engine, magpie)} small endgames.")
        for name, race in RACES.items():
            rates = [race(engine, magpie, seed) for seed in range(1, rounds + 1)]
            medians = [_figure(median(column)) for column in zip(*rates, strict=True)]
            table.add_row(name, *medians, *_summary([ours / theirs for ours, theirs in rates]))

    speed_ups = [_wall_seconds(engine, 1) / _wall_seconds(engine, 2) for _ in range(rounds)]
    table.add_row("Two threads against one", "", "", *_summary(speed_ups))
    footprint = subprocess.check_output([sys.executable, "-m", "benchmarks.engine.footprint"])
    before, after = map(int, footprint.split())
    table.add_row("Memory of the process, MB", f"{after / 1e6:.0f}", f"{their_memory / 1e6:.0f}")
    table.add_row("  of which the engine", f"{(after - before) / 1e6:.0f}")
    Console().print(table)


def _figure(rate: float) -> str:
    return f"{rate:,.0f}" if rate >= 100 else f"{rate:.1f}"


def _summary(ratios: list[float]) -> tuple[str, str]:
    return f"{median(ratios):.2f}", f"{min(ratios):.2f}–{max(ratios):.2f}"


def _wall_seconds(engine: Engine, threads: int) -> float:
    # Small batches, so that a thread on a faster core does not end by waiting for the other.
    batches = [range(first, first + _BATCH) for first in range(0, 2 * races.GAMES, _BATCH)]
    start = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(lambda seeds: list(engine.self_play(seeds)), batches))
    return time.perf_counter() - start


if __name__ == "__main__":
    typer.run(main)
