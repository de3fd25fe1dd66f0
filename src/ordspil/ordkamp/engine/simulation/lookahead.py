"""An endgame search against an opponent who always lays the move of highest equity.

Only the mover's turns branch, so it is far quicker than a proof, and it finds traps.
"""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.generation import Generator
from ordspil.ordkamp.engine.movegen.search import Search


class Lookahead:
    """`widths` says how many moves to try, by equity, on each of the mover's next turns."""

    def __init__(self, variant: Variant, widths: tuple[int, ...], deadline: float) -> None:
        self._width = widths[0]
        self._is_last = len(widths) == 1
        if not self._is_last:
            self._deeper = Lookahead(variant, widths[1:], deadline)
        self._deadline = deadline
        self._search = Search(variant)
        self._generator = Generator(variant)
        self._state = State(variant)

    def best_lead(self, start: State) -> int:
        """The mover's lead at the end of the game. The bag must be empty."""
        self._generator.generate(start, False)
        best = c.WORST
        for _ in range(min(self._width, self._generator.count)):
            index = self._take_next()
            self._state.copy_from(start)
            self._state.play(self._generator.moves[index], self._generator.scores[index])
            best = max(best, self._play_on(start.mover))
            if c.clock() > self._deadline:
                break
        return best

    def _take_next(self) -> int:
        """The move of highest equity among those not yet taken."""
        equities = self._generator.equities
        highest = 0
        for index in range(1, self._generator.count):
            if equities[index] > equities[highest]:
                highest = index
        equities[highest] = c.WORST
        return highest

    def _play_on(self, seat: int) -> int:
        while not self._state.over:
            if self._state.mover == seat and not self._is_last:
                return self._deeper.best_lead(self._state)
            self._search.run(self._state, False)
            self._state.play(self._search.move, self._search.score)
        return self._state.scores[seat] - self._state.scores[1 - seat]
