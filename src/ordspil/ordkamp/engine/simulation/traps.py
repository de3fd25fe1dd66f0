"""In an endgame that best play loses, a move that wins if the opponent takes the obvious moves."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.movelist import MoveList
from ordspil.ordkamp.engine.movegen.moves import Move, pack
from ordspil.ordkamp.engine.simulation.candidates import TO_THE_END
from ordspil.ordkamp.engine.simulation.rollouts import Rollouts
from ordspil.ordkamp.position import Position

# How many first moves to try, and how many on each later turn. Each pass costs several of the last.
_PASSES: tuple[tuple[int, tuple[int, ...]], ...] = ((1000, ()), (100, (20, 5)), (500, (60, 15, 4)))
_MOVES_AT_ONCE = 20


def trap(
    variant: Variant, opponent: Variant, position: Position, sound: Move, seconds: float
) -> Move:
    """The `sound` move, unless another ends better against an opponent who plays for equity.

    Only winning, drawing and losing count: points alone are no reason to set a trap.
    """
    deadline = c.clock() + seconds
    moves, state = MoveList(variant, position), state_of(opponent, position)
    choice, best = sound, -1
    for count, widths in _PASSES:
        rollouts = Rollouts(state, TO_THE_END, deadline, widths=widths)
        own = _results(rollouts, [(pack(position, sound), sound.score)])
        if own and own[0] >= best:
            choice, best = sound, own[0]
        indexes = moves.best(count)
        while indexes and best < 1 and c.clock() < deadline:
            some, indexes = indexes[:_MOVES_AT_ONCE], indexes[_MOVES_AT_ONCE:]
            plays = [(moves.packed[index], moves.scores[index]) for index in some]
            for index, result in zip(some, _results(rollouts, plays), strict=False):
                if result > best:
                    choice, best = moves.move(index), result
        if (best == 1 and choice is sound) or c.clock() > deadline:
            break
    return choice


def _results(rollouts: Rollouts, plays: list[tuple[int, int]]) -> list[int]:
    """1 for a win, 0 for a draw and -1 for a loss. None at all if the time runs out."""
    leads = [ending[0] for endings in rollouts.run(plays, 0, 1) for ending in endings]
    return [(lead > 0) - (lead < 0) for lead in leads]
