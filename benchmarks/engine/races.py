"""The same work for each engine, timed in CPU seconds. Each race returns (ours, MAGPIE's).

Where the two cannot do quite the same, MAGPIE gets the benefit: each race also times it on the
least such work that it can be given, and takes that off as the cost of commands and printing.
"""

import math
import re
import time
from collections.abc import Callable
from functools import cache
from itertools import islice

from benchmarks.endgames import endgames
from benchmarks.engine.magpie import Magpie
from ordspil.cli import tournament
from ordspil.ordkamp import cgp
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import POLITE, Engine
from ordspil.ordkamp.engine.endgame.negamax import Negamax
from ordspil.ordkamp.engine.endgame.solving import NODES_A_SECOND
from ordspil.ordkamp.engine.leaves.terms import BUILTIN_TERMS, leaves_from, read_terms
from ordspil.ordkamp.engine.movegen.generation import Generator
from ordspil.ordkamp.engine.movegen.movelist import MoveList
from ordspil.ordkamp.engine.simulation.rollouts import Rollouts
from ordspil.ordkamp.position import Position
from ordspil.words import builtin

GAMES = 1000
CANDIDATES = 10
ROLLOUTS_EACH = 40
LISTINGS = 20
ENDGAMES = 8
_LISTED_GAMES = 8
# MAGPIE begins no deeper search of an endgame after so many seconds.
_PATIENCE = 1.5


def self_play(engine: Engine, magpie: Magpie, seed: int) -> tuple[float, float]:
    """Games a second, as `ordspil match ordkamp equity equity` plays them."""

    def theirs(games: int) -> float:
        command = f"autoplay games {games} -seed {seed} -r1 best -r2 best -numplays 1"
        seconds, output = _their_seconds(magpie, [command])
        _expect(output, r"Games Played: (\d+)", [games])
        return seconds

    match = tournament.Match("ordkamp", ("equity", "equity"), GAMES, seed, seconds=0)
    ours = _our_seconds(lambda: list(tournament.run(match, None, jobs=1)))
    return GAMES / ours, GAMES / (theirs(1 + GAMES) - theirs(1))


def rollouts(engine: Engine, magpie: Magpie, seed: int) -> tuple[float, float]:
    """Mester's rollouts a second: one of the best moves, the reply, and the reply to that."""
    positions = [position for position in _game(engine, seed) if position.bag >= 7]

    def simulate() -> None:
        for position in positions:
            moves = MoveList(engine.variant, position)
            plays = [(moves.packed[index], moves.scores[index]) for index in moves.best(CANDIDATES)]
            Rollouts(engine.state(position), 2, math.inf).run(plays, seed, ROLLOUTS_EACH)

    def theirs(each: int) -> float:
        commands = [
            f"generate -r1 all -numplays {CANDIDATES}",
            f"simulate -r1 best -plies 2 -iterations {CANDIDATES * each} -sr rr -threshold none"
            f" -minplayiterations {each} -sinfer false",
        ]
        seconds, output = _their_seconds(magpie, _at_each(positions, commands))
        _expect(output, r"Iters: +(\d+)", [CANDIDATES * each] * len(positions))
        return seconds

    count = len(positions) * CANDIDATES * ROLLOUTS_EACH
    return count / _our_seconds(simulate), count / (theirs(2 + ROLLOUTS_EACH) - theirs(2))


def listing(engine: Engine, magpie: Magpie, seed: int) -> tuple[float, float]:
    """Positions a second, with every move found, scored and valued.

    We store every move. MAGPIE stores only the best, as it would otherwise sort them too.
    """
    games = range(seed * _LISTED_GAMES, (seed + 1) * _LISTED_GAMES)
    # On an empty board MAGPIE lists only the plays across.
    positions = [p for game in games for p in _game(engine, game) if not p.board.is_empty]
    generator, states = Generator(engine.variant), [engine.state(p) for p in positions]

    def list_moves() -> None:
        for state in states:
            for _ in range(LISTINGS):
                generator.list_moves(state, False)

    ours = _our_seconds(list_moves)
    magpie.run("set -r1 all -numplays 1")
    gross, _ = _their_seconds(magpie, _at_each(positions, ["generate"] * (1 + LISTINGS)))
    tare, _ = _their_seconds(magpie, _at_each(positions, ["generate", *["shmoves"] * LISTINGS]))
    return LISTINGS * len(positions) / ours, LISTINGS * len(positions) / (gross - tare)


def solving(engine: Engine, magpie: Magpie, seed: int) -> tuple[float, float]:
    """Endgames of seven tiles against seven, solved a second.

    We must prove a value. MAGPIE cannot tell when it has, so it need only arrive at the same one.
    An endgame that we fail to prove costs us the time, and MAGPIE none.
    """
    search = Negamax(engine.variant, engine.variant, 1 << 16)
    ours = theirs = proved = reached = 0.0
    for position in islice(endgames(engine, 14, 1000 * seed), ENDGAMES):
        state, start = engine.state(position), time.process_time()
        search.load(state)
        search.solve(math.inf, NODES_A_SECOND)
        ours += time.process_time() - start
        if search.exact:
            seconds, agrees = _deepen(magpie, position, search.value, min(search.line_length, 3))
            theirs, proved, reached = theirs + seconds, proved + 1, reached + agrees
    print(f"Of {ENDGAMES} endgames we proved {proved:.0f}, and MAGPIE reached {reached:.0f}.")
    return proved / ours, reached / theirs


def _deepen(magpie: Magpie, position: Position, value: int, plies: int) -> tuple[float, bool]:
    """The seconds that MAGPIE searches, from `plies` on, and whether it finds the value.

    Its table lasts from one depth to the next. A search of one ply is taken off each of them, as
    that includes the pruning of its word list.
    """
    magpie.run(*_at_each([position], ["endgame -eplies 1"]))
    tare, _ = _their_seconds(magpie, ["endgame -eplies 1"])
    seconds = 0.0
    for depth in range(max(plies, 2), 26):
        gross, output = _their_seconds(magpie, [f"endgame -eplies {depth}"])
        seconds += max(gross - tare, 0)
        if _their_value(output) == value:
            return seconds, True
        if seconds > _PATIENCE:
            break
    return seconds, False


def _their_value(output: str) -> int:
    """From the column V, whose figures start under the letter."""
    _, heading, best = output.splitlines()[:3]
    return int(best[heading.index(" V ") :].split()[0])


def check_endgames(engine: Engine, magpie: Magpie) -> int:
    """Make sure that complete searches of small endgames agree. Returns how many were compared."""
    positions = list(islice(endgames(engine, 6, 0), 20))
    for position in positions:
        theirs = _their_value(magpie.run(*_at_each([position], ["endgame -eplies 25"])))
        if theirs != (ours := engine.solve(position, math.inf).spread):
            raise RuntimeError(f"MAGPIE gave {theirs}, not {ours}, for {cgp.write(position)}")
    return len(positions)


def check_agreement(engine: Engine, magpie: Magpie) -> int:
    """Make sure that both have the same words and leaves. Returns the positions compared."""
    positions = [p for p in _game(engine, 0) if not p.board.is_empty and p.bag]
    # MAGPIE's leaves have the same value in every position.
    unadapted = Engine(builtin(), engine.ruleset, POLITE, leaves_from(read_terms(BUILTIN_TERMS)))
    listed = [unadapted.moves(position) for position in positions]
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
