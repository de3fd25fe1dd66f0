"""Counts the endgames proved in a given time. See `python -m benchmarks.endgames --help`."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import count, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import typer

from ordspil.ordkamp import cgp
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import Engine, engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin


class Answer(NamedTuple):
    spread: int
    exact: bool
    seconds: float


class Solver:
    """One running `ordspil endgame`, which stays up so that loading is no part of the time."""

    def __init__(self, program: Path, words: Path, seconds: float, *, is_other: bool) -> None:
        environment = {**os.environ, "PYTHONUNBUFFERED": "1"}
        if is_other:
            environment.pop("PYTHONPATH", None)
        self._process = subprocess.Popen(
            [program, "endgame", "-", "--json", "--seconds", str(seconds), "--words", words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=environment,
        )

    def solve(self, position: Position) -> Answer:
        assert self._process.stdout
        start = time.perf_counter()
        print(cgp.write(position), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline())
        return Answer(reply["spread"], reply["exact"], time.perf_counter() - start)

    def close(self) -> None:
        self._process.communicate()


def endgames(engine: Engine, tiles: int, first_seed: int) -> Iterator[Position]:
    """The positions from self-play with an empty bag, and so many tiles on the two racks."""
    for game in engine.self_play(count(first_seed), with_turns=True):
        board = Board()
        for turn in game.turns:
            position = Position(engine.ruleset, board, turn.rack)
            if not position.bag and len(turn.rack + position.unseen) == tiles:
                yield Position(engine.ruleset, board, turn.rack, position.unseen)
                break
            board = board.with_tiles(turn.move.tiles)


def main(
    against: Annotated[
        Path | None, typer.Option(help="Another release's `ordspil`.", exists=True)
    ] = None,
    positions: Annotated[int, typer.Option(min=1)] = 100,
    tiles: Annotated[int, typer.Option(min=2, max=14, help="On the two racks together.")] = 14,
    seconds: float = 1,
    seed: Annotated[int, typer.Option(help="That of the first game.")] = 50_000,
) -> None:
    """Solve endgames from self-play, in turns with another release if one is given."""
    chosen = list(islice(endgames(engine_for(builtin(), standard()), tiles, seed), positions))
    programs = [Path(sys.executable).with_name("ordspil"), *filter(None, [against])]
    with TemporaryDirectory() as folder, ExitStack() as stack:
        words = Path(folder, "words.txt")
        words.write_text("".join(f"{word}\n" for word in builtin().words()), encoding="utf-8")
        solvers = [
            stack.enter_context(closing(Solver(program, words, seconds, is_other=number > 0)))
            for number, program in enumerate(programs)
        ]
        for solver in solvers:
            solver.solve(chosen[0])
        rows = [[solver.solve(position) for solver in solvers] for position in chosen]

    for program, answers in zip(programs, zip(*rows, strict=True), strict=True):
        unproved = sum(not answer.exact for answer in answers)
        typical = 1000 * median(answer.seconds for answer in answers)
        print(f"{program}: {unproved} of {len(rows)} unproved; median {typical:.0f} ms")
    for position, row in zip(chosen, rows, strict=True):
        if len({answer.spread for answer in row if answer.exact}) > 1:
            sys.exit(f"The releases prove different values: {cgp.write(position)}")
    if against:
        print(
            f"They agree on the {sum(all(a.exact for a in row) for row in rows)} that both prove."
        )


if __name__ == "__main__":
    typer.run(main)
