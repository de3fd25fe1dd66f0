"""The endgame search: alpha-beta with null windows, deepened until the value is exact.

A value is what the mover gains on the opponent from a position to the end of the game.
"""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.endgame.movestack import MoveStack
from ordspil.ordkamp.engine.endgame.playcache import PlayCache
from ordspil.ordkamp.engine.endgame.ply import Ply
from ordspil.ordkamp.engine.endgame.transpositions import Transpositions
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant


class Negamax:
    """One thread's search. The answer is `value`, `line[:line_length]` and `exact`."""

    def __init__(self, variant: Variant, other_variant: Variant, capacity: int) -> None:
        """`capacity`, a power of two, sizes the tables: they take about 80 bytes for each."""
        self._table = Transpositions(capacity)
        self._stack = MoveStack(min(capacity, 1 << 18))
        variants = variant, other_variant
        caches = [PlayCache(own, capacity) for own in variants]
        plies = [
            Ply(caches[n % 2], variants[n % 2], variants[1 - n % 2]) for n in range(c.MAX_PLIES)
        ]
        for number in range(1, c.MAX_PLIES):
            plies[number - 1].next = plies[number]
            plies[number].seat = number % 2
        self._root = plies[0]

        self.value = self.line_length = self.nodes_left = self._endgames = 0
        self.line = c.zeros(c.MAX_PLIES)
        self.exact = self._stopped = False
        self._deadline = 0.0

    def exclude(self, move: int) -> None:
        """Leave a first move out of later searches. With none left, the line is empty."""
        self._root.exclude(move)

    def solve(self, state: State, other: State, deadline: float, nodes: int) -> None:
        """Search until the answer is exact or the deadline passes, while other threads run.

        `other` is the same position with the opponent to move. The first depth is always finished.
        """
        self._deadline, self.nodes_left = deadline, nodes
        self._stopped = self.exact = False
        self.line_length = 0
        thread = c.release_gil()
        self._set_up(self._root, state, other)
        self._deepen()
        c.acquire_gil(thread)

    def _deepen(self) -> None:
        for depth in range(1, c.MAX_PLIES):
            self._search(self._root, self._root, depth, c.WORST // 2, -c.WORST // 2)
            # An unfinished depth has a line only if it got past the best move of the one before.
            if self._root.line_length:
                self.value, self.line_length = self._root.value, self._root.line_length
                self.line[:] = self._root.line
            if self._stopped:
                return
            if self._root.proven:
                self.exact = not (
                    self._stack.overflowed
                    or self._root.plays.overflowed
                    or self._root.next.plays.overflowed
                )
                return

    def _set_up(self, root: Ply, state: State, other: State) -> None:
        root.plays.load(state)
        root.next.plays.load(other)
        root.grid.copy_from(state.grid)
        root.other_grid.copy_from(other.grid)
        root.held, root.other_held = root.plays.rack.whole, root.next.plays.rack.whole
        root.other_points = root.next.plays.rack.points[root.other_held]
        root.passes = min(2, state.variant.wordless_turn_limit - state.wordless)
        # So that no entry of an earlier endgame matches.
        self._endgames += 1
        root.board_key = c.scrambled(c.bit(61) | self._endgames)
        self._stack.overflowed = False

    def _search(self, before: Ply, ply: Ply, depth: int, alpha: int, beta: int) -> None:
        """Set the ply's `value`, which is only a bound if it is not between `alpha` and `beta`."""
        ply.line_length = 0
        key = ply.key()
        entry = self._table.find(key)
        # With an open window the line is wanted too, and the table has only its first move.
        if entry >= 0 and beta - alpha == 1 and self._probe(ply, entry, depth, beta):
            return
        hint = self._table.moves[entry] if entry >= 0 else ply.killer

        if ply is not before:
            ply.lay(ply.grid, before.other_grid)
        first = self._stack.size
        self._gather(ply, beta)
        if ply.value < beta:
            ply.estimator.conclude(ply.plays.rack)
            if depth == 1:
                self._estimate(ply, first)
            else:
                if ply is not before:
                    ply.lay(ply.other_grid, before.grid)
                self._order(ply, first, hint)
                self._try_moves(ply, first, depth, alpha, beta)
        self._stack.size = first

        if not self._stopped:
            low = ply.value if ply.value > alpha else c.WORST
            high = ply.value if ply.value < beta else -c.WORST
            self._table.store(key, ply.line[0], low, high, depth, ply.proven)

    def _probe(self, ply: Ply, entry: int, depth: int, beta: int) -> bool:
        """Whether the table tells on which side of `beta` the value lies."""
        ply.proven = self._table.proven[entry] != 0
        if not ply.proven and self._table.depths[entry] < depth:
            return False
        if self._table.lows[entry] >= beta:
            ply.value = self._table.lows[entry]
            return True
        ply.value = self._table.highs[entry]
        return ply.value < beta

    def _gather(self, ply: Ply, beta: int) -> None:
        """Note the best move that ends the game, and push those that do not on the stack.

        It stops at an ending that reaches `beta`, so it starts in the line that last had one.
        """
        ply.value, ply.proven = c.WORST, True
        ply.estimator.clear(ply.held)
        for offset in range(c.LINES):
            line = (ply.killer_line + offset) % c.LINES
            if not line % c.LINE:
                continue
            ply.plays.look_up(ply.grid, line, ply.held)
            for index in range(ply.plays.start, ply.plays.end):
                score, kept = ply.plays.scores[index], ply.plays.kept[index]
                ply.estimator.note(score, kept)
                if ply is self._root and not ply.allows(ply.plays.moves[index]):
                    continue
                if kept:
                    self._stack.push(ply.plays.moves[index], score, kept)
                elif score + 2 * ply.other_points > ply.value:
                    ply.prefer(ply.plays.moves[index], score + 2 * ply.other_points, False)
            if ply.value >= beta:
                ply.killer_line = line
                return

        if not ply.allows(c.PASS):
            return
        standstill = ply.other_points - ply.plays.rack.points[ply.held]
        if ply.passes > 1:
            self._stack.push(c.PASS, 0, ply.held)
        elif standstill > ply.value:
            ply.prefer(c.PASS, standstill, False)

    def _likely_value(self, ply: Ply, index: int) -> int:
        return self._stack.scores[index] + ply.estimator.after(
            ply.plays.rack, self._stack.kept[index]
        )

    def _estimate(self, ply: Ply, first: int) -> None:
        """At the depth limit, estimate each move instead of searching it."""
        for index in range(first, self._stack.size):
            ply.proven = False
            value = self._likely_value(ply, index)
            if value > ply.value:
                ply.prefer(self._stack.moves[index], value, False)

    def _order(self, ply: Ply, first: int, hint: int) -> None:
        for index in range(first, self._stack.size):
            priority = self._likely_value(ply, index)
            if self._stack.moves[index] == hint:
                priority = -c.WORST // 2
            self._stack.set_priority(index, priority)
        self._stack.order(first, self._stack.size - first)

    def _try_moves(self, ply: Ply, first: int, depth: int, alpha: int, beta: int) -> None:
        count = self._stack.size - first
        for left in range(count, 0, -1):
            index = self._stack.pop(first, left)
            move = self._stack.moves[index]
            # A forced pass costs no depth, so that a stuck tile does not halve the search.
            deeper = depth if count == 1 and move == c.PASS else depth - 1
            value = self._try(ply, index, deeper, max(alpha, ply.value), beta, left == count)
            if self._stopped:
                if left == count:
                    ply.line_length = 0
                return
            if value > ply.value:
                ply.prefer(move, value, True)
            if value >= beta:
                ply.killer, ply.proven = move, ply.next.proven
                return
            ply.proven = ply.proven and ply.next.proven

    def _try(self, ply: Ply, index: int, depth: int, alpha: int, beta: int, is_first: bool) -> int:
        """The value of a stacked move. Of any but the first, it asks first if it beats `alpha`."""
        self.nodes_left -= 1
        if self.nodes_left < 0 or c.clock() > self._deadline:
            self._stopped = True
            return 0
        score = self._stack.scores[index]
        ply.next.follow(ply, self._stack.moves[index], self._stack.kept[index])
        if not is_first and beta - alpha > 1:
            self._search(ply, ply.next, depth, score - alpha - 1, score - alpha)
            if self._stopped or not alpha < score - ply.next.value < beta:
                return score - ply.next.value
        self._search(ply, ply.next, depth, score - beta, score - alpha)
        return score - ply.next.value
