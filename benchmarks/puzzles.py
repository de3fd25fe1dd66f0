"""Composes a year's puzzles as a site does, and tells how long that takes and how varied they are.

python benchmarks/puzzles.py
"""

import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from statistics import median

from ordspil.ordkamp import engine
from ordspil.puzzle.store import PuzzleStore
from ordspil.puzzle.supply import PuzzleSupply
from ordspil.storage.database import Database
from ordspil.words import builtin

FIRST_DAY = date(2026, 12, 20)
DAYS = 365


def main() -> None:
    engine.prepare(builtin())
    puzzles, seconds = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database.open(f"sqlite:///{folder}/ordspil.sqlite3")) as database,
    ):
        supply = PuzzleSupply(PuzzleStore(database), builtin)
        for day in range(DAYS):
            start = time.process_time()
            puzzles.append(supply.get(FIRST_DAY + timedelta(day)))
            seconds.append(time.process_time() - start)
    answers = [puzzle.answer for puzzle in puzzles]
    print("Answers:", *(answer.words[0].word for answer in answers))
    print(f"CPU time: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")
    print(f"Different answers: {len({answer.words[0].word for answer in answers})} of {DAYS}")
    print(f"With seven tiles: {sum(len(answer.tiles) == 7 for answer in answers)}")
    print(f"Median score: {median(answer.score for answer in answers):.0f}")
    print(f"Median number of legal moves: {median(len(puzzle.scores) for puzzle in puzzles):.0f}")


if __name__ == "__main__":
    main()
