"""The endgame search: alpha-beta to the end of the game, widened until the value is exact.

A value is what the mover gains on the opponent from a position to the end of the game. A search's
width is how many moves it tries in each position.
"""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.endgame.candidates import Candidates
from ordspil.ordkamp.engine.endgame.layout import Layout
from ordspil.ordkamp.engine.endgame.movestack import MoveStack
from ordspil.ordkamp.engine.endgame.playcache import PlayCache
from ordspil.ordkamp.engine.endgame.ply import Ply
from ordspil.ordkamp.engine.endgame.prospects import Prospects
from ordspil.ordkamp.engine.endgame.transpositions import Transpositions
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant


class Negamax:
    """One thread's search: `load` a position, and `solve` it.

    The answer is `value`, `line[:line_length]` and `exact`, and it took `nodes` of work.
    """

    def __init__(self, variant: Variant, other_variant: Variant, capacity: int) -> None:
        """`capacity`, a power of two, sizes the tables: they take about 100 bytes for each."""
        self._state = State(variant)
        self._layout = Layout(self._state.grid)
        self._table = Transpositions(capacity)
        self._stack = MoveStack(min(capacity, 1 << 18))
        self._candidates = Candidates(self._layout, self._stack)
        own, other = PlayCache(variant, capacity), PlayCache(other_variant, capacity)
        sides = (own, Prospects(own.rack)), (other, Prospects(other.rack))
        plies = [Ply(*sides[n % 2], n % 2, variant) for n in range(c.MAX_PLIES)]
        for number in range(1, c.MAX_PLIES):
            plies[number - 1].next = plies[number]
        self._root = plies[0]

        self.value = self.line_length = self.nodes = self._most_nodes = self._width = 0
        self.line = c.zeros(c.MAX_PLIES)
        self.exact = self._stopped = False
        self._deadline = 0.0

    def load(self, state: State) -> None:
        """Take up a position with an empty bag and tiles on both racks. It clears no table."""
        self._state.copy_from(state)
        self._table.forget()
        self._stack.overflowed = False
        self._load_rack(self._root)
        self._load_rack(self._root.next)
        self._root.begin(state)

    def _load_rack(self, ply: Ply) -> None:
        ply.plays.load(self._state)
        ply.prospects.load()
        self._state.mover = 1 - self._state.mover

    def exclude(self, move: int) -> None:
        """Leave a first move out, until the next `load`. With none left, the line is empty."""
        self._root.exclude(move)

    def solve(self, deadline: float, nodes: int) -> None:
        """As `run`, from Python, while other threads run."""
        thread = c.release_gil()
        self.run(deadline, nodes)
        c.acquire_gil(thread)

    def run(self, deadline: float, nodes: int) -> None:
        """Search until the answer is exact, the deadline passes or the nodes are used up.

        The first search, of a single line, is always finished.
        """
        self._deadline, self._most_nodes = deadline, nodes
        self._stopped = False
        self.line_length = 0
        self._candidates.work = self._root.plays.work = self._root.next.plays.work = 0
        self._width = 1
        self._search_root(-c.UNBOUNDED, c.UNBOUNDED)
        while not (self._root.proven or self._stopped):
            # Narrow searches cost little, and give the full one its value and its best moves.
            self._width = 4 if self._width == 1 else 12 if self._width == 4 else c.FULL_WIDTH
            self._search_near(self.value)
        self.nodes = self._nodes_used()
        self.exact = not (
            self._stopped
            or self._stack.overflowed
            or self._root.plays.overflowed
            or self._root.next.plays.overflowed
        )

    def _search_near(self, guess: int) -> None:
        """Search the narrowest window round a guess, and wider ones until one holds the value.

        Only a proven bound shrinks it: others can contradict each other, and go to and fro.
        """
        alpha, beta, step = guess - 1, guess + 1, 1
        while True:
            self._search_root(alpha, beta)
            value = self._root.value
            if self._stopped or alpha < value < beta:
                return
            step *= 2
            if value <= alpha:
                alpha = value - step
                beta = value + 1 if self._root.proven else beta
            else:
                alpha = value - 1 if self._root.proven else alpha
                beta = value + step

    def _search_root(self, alpha: int, beta: int) -> None:
        self._search(self._root, alpha, beta)
        # An unfinished search has a line only if it got past the best move of the one before.
        if self._root.line_length and self._root.value > alpha:
            self.value, self.line_length = self._root.value, self._root.line_length
            self.line[:] = self._root.line

    def _search(self, ply: Ply, alpha: int, beta: int) -> None:
        """Set the ply's `value`, which is only a bound if it is not between `alpha` and `beta`."""
        ply.line_length, ply.is_scout = 0, beta - alpha == 1
        key, hint = ply.key(), c.PASS
        if self._table.find(key):
            # With an open window the line is wanted too, and the table has only its first move.
            if ply.is_scout and self._probe(ply, beta):
                return
            hint = self._table.move

        nodes, first = self._nodes_used(), self._stack.size
        if ply.move:
            self._layout.lay(ply.move, ply.covers)
        ply.value, ply.proven = c.WORST, True
        self._try_moves(ply, hint, alpha, beta)
        if ply.move:
            self._layout.lift(ply.move, ply.covers)
        self._stack.size = first

        if not self._stopped:
            self._table.store(
                key,
                ply.line[0] if ply.value > alpha else hint,
                ply.value if ply.value > alpha else -c.UNBOUNDED,
                ply.value if ply.value < beta else c.UNBOUNDED,
                c.FULL_WIDTH if ply.proven else self._width,
                self._nodes_used() - nodes,
            )

    def _probe(self, ply: Ply, beta: int) -> bool:
        """Whether the table tells on which side of `beta` the value lies."""
        if self._table.width < self._width:
            return False
        ply.proven = self._table.width == c.FULL_WIDTH
        if self._table.low >= beta:
            ply.value = self._table.low
            return True
        ply.value = self._table.high
        return ply.value < beta

    def _try_moves(self, ply: Ply, hint: int, alpha: int, beta: int) -> None:
        tried = self._try_known_move(ply, hint, alpha, beta)
        if self._stopped or ply.value >= beta:
            return
        first = self._stack.size
        self._candidates.gather(ply, beta)
        if ply.value >= beta:
            ply.proven = True
            return
        count = self._candidates.sift(ply, first, tried, max(alpha, ply.value))
        if not count:
            return
        self._candidates.order(ply, first, count, hint, beta)

        ply.next.may_go_out = self._candidates.threats.count > 0
        room = self._width - (tried != c.NO_MOVE)
        for left in range(count, 0, -1):
            if count - left == room and self._width != c.FULL_WIDTH:
                ply.proven = False
                return
            self._try(ply, self._stack.pop(first, left), alpha, beta)
            if self._stopped and left == count:
                ply.line_length = 0
            if self._stopped or ply.value >= beta:
                return

    def _try_known_move(self, ply: Ply, hint: int, alpha: int, beta: int) -> int:
        """Try the table's move, or else the killer, before listing any. Returns the move tried."""
        move = hint
        # A small rack is quick to list, and going out is quicker to prove than any killer.
        if not move and ply.is_scout and not ply.may_go_out and c.count_bits(ply.held) >= 5:
            move = ply.killer
        if not move or ply is self._root or not self._candidates.push_if_legal(ply, move):
            return c.NO_MOVE
        ply.next.may_go_out = True
        self._try(ply, self._stack.size - 1, alpha, beta)
        return move

    def _try(self, ply: Ply, index: int, alpha: int, beta: int) -> None:
        """Search a stacked move. If the ply has a value, ask first whether this one is better."""
        self._candidates.work += 4
        if self._width > 1 and (
            self._nodes_used() > self._most_nodes or c.clock() > self._deadline
        ):
            self._stopped = True
            return
        move, score = self._stack.moves[index], self._stack.scores[index]
        ply.next.follow(ply, move, self._stack.kept[index], self._stack.covers[index])
        alpha = max(alpha, ply.value)
        scouts = beta - alpha > 1 and ply.value > c.WORST and self._width > 1
        if scouts:
            self._search(ply.next, score - alpha - 1, score - alpha)
        if not scouts or (not self._stopped and alpha < score - ply.next.value < beta):
            self._search(ply.next, score - beta, score - alpha)
        if self._stopped:
            return

        value = score - ply.next.value
        if value > ply.value:
            ply.prefer(move, value, True)
        if value >= beta:
            ply.killer, ply.proven = move, ply.next.proven
        else:
            ply.proven = ply.proven and ply.next.proven

    def _nodes_used(self) -> int:
        """The parts count their work in small steps, and a typical position takes about 64."""
        return (self._candidates.work + self._root.plays.work + self._root.next.plays.work) >> 6
