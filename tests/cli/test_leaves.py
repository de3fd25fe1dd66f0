import subprocess
import sys

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon

COMMAND = [sys.executable, "-c", "from ordspil.cli.app import main; main()", "leaves"]


def test_the_csv_has_the_values_of_an_opening_and_a_reader_may_stop_early():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(COMMAND, encoding="utf-8", **pipes) as process:
        rows = [process.stdout.readline().split(",") for _ in range(6)]
        process.stdout.close()
        assert process.stderr.read() == ""

    opening = Position(standard(), Board(), "??AAAAX")
    moves = engine_for(Lexicon.of([]), standard()).moves(opening)
    in_play = {"".join(sorted(move.kept)): move.equity for move in moves}
    assert [leave for leave, _ in rows] == ["?", "??", "??A", "??AA", "??AAA", "??AAAA"]
    assert all(float(value) == in_play[leave] for leave, value in rows)
