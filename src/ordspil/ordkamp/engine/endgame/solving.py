"""Runs the endgame search: a position with an empty bag in, a line out."""

import time
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from ordspil.errors import BadInput
from ordspil.ordkamp.board import Tile, rack_tiles, without
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.endgame.negamax import Negamax
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.moves import Move, unpack
from ordspil.ordkamp.placement import place
from ordspil.ordkamp.position import Position

# The tables take 7 MB for a search of at most a second, and 50 MB for a longer one.
_SMALL_TABLES, _LARGE_TABLES = 1 << 16, 1 << 19
_ENDLESS = 1 << 60

NODES_A_SECOND = 200_000
"""Roughly, compiled."""


class Solution(NamedTuple):
    spread: int
    """What the mover gains on the opponent from here to the end, the racks' settlement included."""
    exact: bool
    """Whether that is proven. If not, it is an estimate, and the line may stop short of the end."""
    line: tuple[Move, ...]
    """The best play of both sides, the mover's first. A move's equity is just its score."""


def best_solutions(
    variant: Variant,
    opponent: Variant,
    position: Position,
    count: int,
    seconds: float,
    nodes: int | None,
) -> list[Solution]:
    """A line for each of the `count` best first moves, the best first."""
    deadline = time.perf_counter() + seconds
    position = _with_both_racks(position)
    if opponent.ruleset != variant.ruleset:
        raise BadInput("the opponent follows other rules than the engine")
    is_long = seconds > 1 if nodes is None else nodes > NODES_A_SECOND
    capacity = _LARGE_TABLES if is_long else _SMALL_TABLES
    nodes = _ENDLESS if nodes is None else max(0, min(nodes, _ENDLESS))
    search = Negamax(variant, opponent, capacity)
    search.load(state_of(variant, position))
    solutions: list[Solution] = []
    for left in range(min(count, c.MAX_EXCLUDED), 0, -1):
        now = time.perf_counter()
        search.solve(now + (deadline - now) / left, nodes // left)
        nodes = max(0, nodes - search.nodes)
        if not search.line_length:
            break
        line = _unpacked(position, search.line[: search.line_length])
        solutions.append(Solution(search.value, search.exact, _with_last_passes(position, line)))
        search.exclude(search.line[0])
        # The search lets two passes end the game. That is sound only if passing is best.
        if line[0].tiles and len(solutions) == 1:
            search.exclude(c.PASS)
    return sorted(solutions, key=lambda solution: -solution.spread)


def solve_after(
    variant: Variant,
    opponent: Variant,
    position: Position,
    tiles: Collection[Tile],
    seconds: float,
    nodes: int | None,
) -> Solution:
    """The best line that starts with a given play of the mover's, or a pass for no tiles."""
    position = _with_both_racks(position)
    value = position.ruleset.value
    first = _move(position, tiles)
    if not first.kept:
        return Solution(first.score + 2 * value(position.other_rack), True, (first,))
    if not tiles and position.wordless + 1 == position.ruleset.wordless_turn_limit:
        return Solution(value(position.other_rack) - value(position.rack), True, (first,))
    (rest,) = best_solutions(opponent, variant, _after(position, first), 1, seconds, nodes)
    return Solution(first.score - rest.spread, rest.exact, (first, *rest.line))


def _with_both_racks(position: Position) -> Position:
    other_rack = position.other_rack or position.unseen
    if in_bag := max(position.bag, len(position.unseen) - len(other_rack)):
        raise BadInput(f"an endgame needs an empty bag, and this one holds {in_bag}")
    if not position.rack or not other_rack:
        raise BadInput("an endgame needs tiles on both racks")
    return replace(position, other_rack=other_rack)


def _move(position: Position, tiles: Collection[Tile]) -> Move:
    score = place(position.ruleset, position.board, tiles).score if tiles else 0
    return Move(tuple(sorted(tiles)), score, score, without(position.rack, rack_tiles(tiles)))


def _after(position: Position, move: Move) -> Position:
    """The opponent's position after a move. The search has no use for the scores."""
    board = position.board.with_tiles(move.tiles)
    wordless = 0 if move.tiles else position.wordless + 1
    return Position(position.ruleset, board, position.other_rack, move.kept, wordless=wordless)


def _unpacked(position: Position, packed_moves: Iterable[int]) -> list[Move]:
    line: list[Move] = []
    for packed in packed_moves:
        if line:
            position = _after(position, line[-1])
        line.append(_move(position, unpack(position.board, position.rack, packed, 0, 0).tiles))
    return line


def _with_last_passes(position: Position, line: list[Move]) -> tuple[Move, ...]:
    """The search ends a game after two passes, but the rules ask for more."""
    passes = next((n for n, move in enumerate(reversed(line)) if move.tiles), None)
    wordless = position.wordless + len(line) if passes is None else passes
    if len(line) > 1 and not line[-1].tiles and not line[-2].tiles:
        for _ in range(position.ruleset.wordless_turn_limit - wordless):
            line.append(line[-2])
    return tuple(line)
