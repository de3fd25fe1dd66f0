"""The endgame search: alpha-beta with null windows, deepened until it rests on no estimate.

A value is what the mover gains on the opponent from a position to the end of the game.
"""

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine.movestack import MoveStack
from ordspil.ordkamp.engine.playcache import PlayCache
from ordspil.ordkamp.engine.ply import Ply
from ordspil.ordkamp.engine.setting import Setting
from ordspil.ordkamp.engine.state import State
from ordspil.ordkamp.engine.transpositions import Transpositions


class Negamax:
    """One thread's search. The answer is `value`, `line[:line_length]` and `exact`."""

    def __init__(self, setting: Setting, other_setting: Setting, capacity: int) -> None:
        """`capacity`, a power of two, sizes the tables: they take about 80 bytes for each."""
        self._table = Transpositions(capacity)
        self._stack = MoveStack(min(capacity, 1 << 18))
        settings = setting, other_setting
        caches = [PlayCache(own, capacity) for own in settings]
        plies = [
            Ply(caches[n % 2], settings[n % 2], settings[1 - n % 2]) for n in range(c.MAX_PLIES)
        ]
        for number in range(1, c.MAX_PLIES):
            plies[number - 1].next = plies[number]
            plies[number].seat = number % 2
        self._root = plies[0]

        self.value = self.line_length = self._endgames = 0
        self.line = c.zeros(c.MAX_PLIES)
        self.exact = self._stopped = False
        self._deadline = 0.0

    def bar(self, move: int) -> None:
        """Leave a first move out of later searches. With none left, the line is empty."""
        self._root.bar(move)

    def solve(self, state: State, other: State, deadline: float) -> None:
        """Search until the answer is exact or the deadline passes, while other threads run.

        `other` is the same position with the opponent to move. The first depth is always finished.
        """
        self._deadline = deadline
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
        root.passes = min(2, state.setting.wordless_turn_limit - state.wordless)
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
        if entry >= 0 and beta - alpha == 1 and self._recall(ply, entry, depth, beta):
            return
        hint = self._table.moves[entry] if entry >= 0 else ply.killer

        if ply is not before:
            ply.lay(ply.grid, before.other_grid)
        first = self._stack.size
        self._gather(ply, beta)
        if ply.value < beta:
            ply.outlook.conclude(ply.plays.rack)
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

    def _recall(self, ply: Ply, entry: int, depth: int, beta: int) -> bool:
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
        """Prefer the best move that ends the game, and stack those that do not.

        Stops at an ending that reaches `beta`, and so starts in the line that had the last one.
        """
        ply.value, ply.proven = c.WORST, True
        ply.outlook.clear(ply.held)
        for offset in range(c.LINES):
            line = (ply.killer_line + offset) % c.LINES
            if not line % c.LINE:
                continue
            ply.plays.look_up(ply.grid, line, ply.held)
            for index in range(ply.plays.start, ply.plays.end):
                score, kept = ply.plays.scores[index], ply.plays.kept[index]
                ply.outlook.note(score, kept)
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

    def _promise(self, ply: Ply, index: int) -> int:
        return self._stack.scores[index] + ply.outlook.after(
            ply.plays.rack, self._stack.kept[index]
        )

    def _estimate(self, ply: Ply, first: int) -> None:
        """At the horizon, take each move at its promise."""
        for index in range(first, self._stack.size):
            ply.proven = False
            promise = self._promise(ply, index)
            if promise > ply.value:
                ply.prefer(self._stack.moves[index], promise, False)

    def _order(self, ply: Ply, first: int, hint: int) -> None:
        for index in range(first, self._stack.size):
            priority = self._promise(ply, index)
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
        if c.clock() > self._deadline:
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
