"""The best play of both sides, once the bag is empty."""

from dataclasses import dataclass

from ordspil.ordkamp.analysis.moves import WrittenMove, written
from ordspil.ordkamp.engine import Engine
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.refusals import BagNotEmpty
from ordspil.ordkamp.review.judging import SPEED

_NODES = 1_000_000
# The nodes decide the answer. The clock only stops a search whose nodes are unusually slow.
_MOST_SECONDS = 8


@dataclass(frozen=True, slots=True)
class SolvedEnding:
    spread: int
    """What the mover gains on the opponent from here to the end."""
    margin: int
    """The mover's lead at the end."""
    proved: bool
    """If not, the figures are estimates, and the line may stop short of the end."""
    line: tuple[WrittenMove, ...]


def solve(engine: Engine, position: Position, effort: float) -> SolvedEnding:
    if position.bag:
        raise BagNotEmpty(position.bag)
    seconds, nodes = search_work(_NODES, effort)
    solution = engine.solve(position, seconds, nodes=nodes)
    board, line = position.board, []
    for move in solution.line:
        line.append(written(board, move.tiles, "", move.score, move.kept))
        board = board.with_tiles(move.tiles)
    margin = position.scores[0] - position.scores[1] + solution.spread
    return SolvedEnding(solution.spread, margin, solution.exact, tuple(line))


def search_work(nodes: int, effort: float) -> tuple[float, int]:
    """The seconds and the nodes that a search may take."""
    return _MOST_SECONDS, round(nodes * effort * SPEED)
