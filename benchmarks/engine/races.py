"""The same work for each engine, timed in CPU seconds. Each race returns (ours, MAGPIE's)."""

import re
import time
from collections.abc import Callable
from functools import cache

from benchmarks.engine.magpie import Magpie
from ordspil.ordkamp import cgp
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import Engine
from ordspil.ordkamp.engine.generation import Generator
from ordspil.ordkamp.engine.playout import Playout
from ordspil.ordkamp.position import Position

GAMES = 500
CANDIDATES = 10
ROLLOUTS_EACH = 25
LISTINGS = 4
_LISTED_GAMES = 8


def self_play(engine: Engine, magpie: Magpie, seed: int) -> tuple[float, float]:
    """Games a second."""
    ours = _our_seconds(lambda: list(engine.self_play(range(seed * GAMES, (seed + 1) * GAMES))))
    theirs, output = _their_seconds(magpie, [f"autoplay games {GAMES} -seed {seed} -r1 best"])
    _expect(output, r"Games Played: (\d+)", [GAMES])
    return GAMES / ours, GAMES / theirs


def rollouts(engine: Engine, magpie: Magpie, seed: int) -> tuple[float, float]:
    """Rollouts a second: one of the best moves, then the reply, then the reply to that."""
    positions = [position for position in _game(engine, seed) if position.bag >= 7]
    each_position = CANDIDATES * ROLLOUTS_EACH

    def simulate() -> None:
        generator, playout = Generator(engine.setting), Playout(engine.setting)
        for position in positions:
            state = engine.state(position)
            generator.list_moves(state, False)
            moves, scores, equities = generator.arrays
            ranked = sorted(range(generator.count), key=equities.__getitem__, reverse=True)
            for rollout in range(ROLLOUTS_EACH):
                for index in ranked[:CANDIDATES]:
                    playout.roll_out(state, moves[index], scores[index], rollout, 2)

    commands = [
        f"generate -r1 all -numplays {CANDIDATES}",
        f"simulate -r1 best -plies 2 -iterations {each_position} -sr rr -threshold none"
        f" -minplayiterations {ROLLOUTS_EACH} -sinfer false",
    ]
    ours = _our_seconds(simulate)
    theirs, output = _their_seconds(magpie, _at_each(positions, commands))
    _expect(output, r"Iters: +(\d+)", [each_position] * len(positions))
    return each_position * len(positions) / ours, each_position * len(positions) / theirs


def listing(engine: Engine, magpie: Magpie, seed: int) -> tuple[float, float]:
    """Positions a second, with every move found, scored and valued.

    We store every move. MAGPIE stores only the best, as it would otherwise sort them too, and the
    time that it takes to read a position and to print is measured apart and taken off.
    """
    games = range(seed * _LISTED_GAMES, (seed + 1) * _LISTED_GAMES)
    # On an empty board MAGPIE lists only the plays across.
    positions = [p for game in games for p in _game(engine, game) if not p.board.is_empty]
    generator, states = Generator(engine.setting), [engine.state(p) for p in positions]

    def list_moves() -> None:
        for state in states:
            for _ in range(LISTINGS):
                generator.list_moves(state, False)

    ours = _our_seconds(list_moves)
    magpie.run("set -r1 all -numplays 1")
    gross, _ = _their_seconds(magpie, _at_each(positions, ["generate"] * (1 + LISTINGS)))
    tare, _ = _their_seconds(magpie, _at_each(positions, ["generate", *["shmoves"] * LISTINGS]))
    return LISTINGS * len(positions) / ours, LISTINGS * len(positions) / (gross - tare)


def check_agreement(engine: Engine, magpie: Magpie) -> int:
    """Make sure that both have the same words and leaves. Returns the positions compared."""
    positions = [p for p in _game(engine, 0) if not p.board.is_empty and p.bag]
    listed = [engine.moves(position) for position in positions]
    output = magpie.run(*_at_each(positions, ["generate -r1 all -numplays 300000"]))
    _expect(output, r"Showing \d+ of (\d+) plays", [len(moves) for moves in listed])
    _expect(output, r" 1: .* (-?\d+\.\d\d) *\n", [moves[0].equity for moves in listed])
    return len(positions)


@cache
def _game(engine: Engine, seed: int) -> list[Position]:
    (game,) = engine.self_play([seed], with_turns=True)
    board, positions = Board(), []
    for turn in game.turns:
        positions.append(Position(engine.ruleset, board, turn.rack))
        board = board.with_tiles(turn.move.tiles)
    return positions


def _at_each(positions: list[Position], commands: list[str]) -> list[str]:
    loads = ["cgp " + " ".join(cgp.write(position).split()[:4]) for position in positions]
    return [command for load in loads for command in (load, *commands)]


def _our_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _their_seconds(magpie: Magpie, commands: list[str]) -> tuple[float, str]:
    start = magpie.cpu_seconds()
    output = magpie.run(*commands)
    return magpie.cpu_seconds() - start, output


def _expect(output: str, pattern: str, expected: list[float]) -> None:
    found = [float(number) for number in re.findall(pattern, output)]
    if found != expected:
        raise RuntimeError(f"MAGPIE gave {found} for {pattern!r}, not {expected}")
