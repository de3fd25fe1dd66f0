"""Finds the moves of an endgame position that need a search, and the order to try them in."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.endgame.layout import Layout
from ordspil.ordkamp.engine.endgame.movestack import MoveStack
from ordspil.ordkamp.engine.endgame.ply import Ply
from ordspil.ordkamp.engine.endgame.threats import Threats


class Candidates:
    """Works on the position that the layout shows, and leaves its moves on top of the stack.

    Moves whose value needs no search go straight into the ply's `value`.
    """

    def __init__(self, layout: Layout, stack: MoveStack) -> None:
        self._layout, self._stack = layout, stack
        self.threats = Threats()
        self.work = 0

    def push_if_legal(self, ply: Ply, move: int) -> bool:
        """Push a play from another position, if it can be made here and does not go out."""
        line, size = self._line(move), self._stack.size
        ply.plays.look_up(self._layout, line, ply.held)
        for index in range(ply.plays.start, ply.plays.end):
            if ply.plays.moves[index] == move and ply.plays.kept[index]:
                self._push(ply, index)
        return self._stack.size > size

    def gather(self, ply: Ply, beta: int) -> None:
        """Note the best move that ends the game, and push those that do not.

        It stops at an ending that reaches `beta`, so it starts in the line that last had one.
        """
        for offset in range(c.LINES):
            line = (ply.killer_line + offset) % c.LINES
            if not line % c.LINE:
                continue
            ply.plays.look_up(self._layout, line, ply.held)
            self.work += 1 + ((ply.plays.end - ply.plays.start) >> 1)
            for index in range(ply.plays.start, ply.plays.end):
                if ply.excluded_count and not ply.allows(ply.plays.moves[index]):
                    continue
                if ply.plays.kept[index]:
                    self._push(ply, index)
                elif ply.plays.scores[index] + 2 * ply.other_points > ply.value:
                    value = ply.plays.scores[index] + 2 * ply.other_points
                    ply.prefer(ply.plays.moves[index], value, False)
            if ply.value >= beta:
                ply.killer_line = line
                return

        if not ply.allows(c.PASS):
            return
        standstill = ply.other_points - ply.plays.rack.points[ply.held]
        if ply.passes > 1:
            self._stack.push(c.PASS, 0, ply.held, 0)
        elif standstill > ply.value:
            ply.prefer(c.PASS, standstill, False)

    def sift(self, ply: Ply, first: int, tried: int, alpha: int) -> int:
        """Queue the moves from `first` on that may beat `alpha`, but for one already `tried`.

        A move that leaves the opponent a way out is worth at most what follows from that, and so
        most moves are refuted without being made. Returns how many are left.
        """
        self._study_opponent(ply, ply.next)
        count = 0
        for index in range(first, self._stack.size):
            if self._stack.moves[index] == tried:
                continue
            most = self._at_most(ply, index)
            if most > alpha:
                self._stack.queue[first + count] = index
                count += 1
            elif most > ply.value:
                ply.prefer(self._stack.moves[index], most, False)
        return count

    def order(self, ply: Ply, first: int, count: int, hint: int, beta: int) -> None:
        """Order the queued moves: the `hint`, and then those that promise the quickest cut-off."""
        ply.prospects.clear(ply.held)
        for index in range(first, self._stack.size):
            if self._stack.moves[index]:
                line = self._line(self._stack.moves[index])
                score, kept = self._stack.scores[index], self._stack.kept[index]
                ply.prospects.note(score, kept, line, self._stack.covers[index])
        ply.next.prospects.plan(ply.other_held)
        self.work += count
        for place in range(first, first + count):
            index = self._stack.queue[place]
            is_hint = hint != c.PASS and self._stack.moves[index] == hint
            self._stack.rank(place, c.UNBOUNDED if is_hint else self._promise(ply, index, beta))
        self._stack.order(first, count)

    def _study_opponent(self, ply: Ply, other: Ply) -> None:
        self.threats.clear()
        other.prospects.clear(ply.other_held)
        for line in range(1, c.LINES):
            if line == c.LINE:
                continue
            other.plays.look_up(self._layout, line, ply.other_held)
            self.work += (other.plays.end - other.plays.start) >> 2
            for index in range(other.plays.start, other.plays.end):
                score, kept = other.plays.scores[index], other.plays.kept[index]
                other.prospects.note(score, kept, line, other.plays.covers[index])
                if not kept:
                    self.threats.add(score, line, other.plays.covers[index])

    def _at_most(self, ply: Ply, index: int) -> int:
        """A move's value if the opponent then goes out. `UNBOUNDED` if it may have stopped that."""
        line = self._line(self._stack.moves[index])
        out = self.threats.surviving(self._layout.grid, line, self._stack.covers[index])
        if out < 0:
            return c.UNBOUNDED
        return self._stack.scores[index] - out - 2 * ply.plays.rack.points[self._stack.kept[index]]

    def _promise(self, ply: Ply, index: int, beta: int) -> int:
        """A move's likely value. A scout, which needs only a proof, favours a quick end too."""
        move, kept = self._stack.moves[index], self._stack.kept[index]
        bonus = -4 * c.count_bits(kept)
        value = self._at_most(ply, index)
        if value == c.UNBOUNDED:
            out = ply.prospects.out_after(kept, self._line(move), self._stack.covers[index])
            value = self._stack.scores[index] + self._race(ply, kept, out)
            # A way out ends the search soon, and it is hard to block two at once.
            bonus += 15 * ply.prospects.ways
        if value > beta + 8:
            # More than enough for a cut-off is of little use.
            value -= 3 * (value - beta - 8) >> 2
        return value + bonus if ply.is_scout else value

    def _race(self, ply: Ply, kept: int, out: int) -> int:
        """The mover's likely gain from the opponent's next turn on, by who goes out first."""
        other_gain = ply.next.prospects.gains[ply.other_held]
        if out >= 0:
            return out - other_gain
        ply.prospects.plan(kept)
        other_in_two = ply.next.prospects.in_two[ply.other_held]
        if other_in_two >= 0:
            return ply.prospects.gains[kept] - other_in_two - 8
        # The opponent has one more turn than is counted here.
        if ply.prospects.in_two[kept] >= 0:
            return ply.prospects.in_two[kept] - other_gain - 16
        return ply.prospects.gains[kept] - other_gain - 12

    def _push(self, ply: Ply, index: int) -> None:
        move, score = ply.plays.moves[index], ply.plays.scores[index]
        self._stack.push(move, score, ply.plays.kept[index], ply.plays.covers[index])

    def _line(self, move: int) -> int:
        """From `packed.square`, written out: a call to another module is not inlined."""
        return move // c.LINE % c.LINES
