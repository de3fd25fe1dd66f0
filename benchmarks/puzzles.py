"""Composes a hundred days' puzzles, and tells how long that takes and how varied they are.

python benchmarks/puzzles.py
"""

import time
from datetime import date
from random import Random
from statistics import median

from ordspil.ordkamp import engine
from ordspil.ordkamp.puzzle import compose
from ordspil.words import builtin

FIRST_DAY = date(2027, 1, 1).toordinal()
DAYS = 100


def main() -> None:
    engine.prepare(builtin())
    puzzles, seconds = [], []
    for day in range(FIRST_DAY, FIRST_DAY + DAYS):
        start = time.process_time()
        puzzles.append(compose(builtin(), Random(day)))
        seconds.append(time.process_time() - start)
    answers = [puzzle.answer for puzzle in puzzles]
    print(f"CPU time: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")
    print(f"Different answers: {len({answer.words[0].word for answer in answers})} of {DAYS}")
    print(f"With seven tiles: {sum(len(answer.tiles) == 7 for answer in answers)}")
    print(f"Median score: {median(answer.score for answer in answers):.0f}")
    print(f"Median number of legal moves: {median(len(puzzle.scores) for puzzle in puzzles):.0f}")


if __name__ == "__main__":
    main()
