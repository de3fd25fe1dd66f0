"""Plays on from a state with the best move each turn: whole games, and short rollouts."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.search import Search
from ordspil.ordkamp.engine.simulation.lookahead import Lookahead


class Playout:
    """One thread's playouts. `state` is where the latest one ended.

    `reply` is the score of the opponent's first move in the latest rollout.
    """

    def __init__(self, variant: Variant, lookahead: Lookahead | None = None) -> None:
        """A `lookahead` plays the endgame for whoever begins a rollout."""
        self.state = State(variant)
        self.search = Search(variant)
        self.reply = 0
        self._opening = State(variant)
        self._looks_ahead = lookahead is not None
        if lookahead is not None:
            self._lookahead = lookahead

    def deal(self, seed: int) -> None:
        """Start a new game."""
        self.state.copy_from(self._opening)
        self.state.deal(seed)

    def finish(self, first_greedy: bool, second_greedy: bool) -> None:
        """Play to the end of the game, while other threads run."""
        thread = c.release_gil()
        while not self.state.over:
            self.take_turn(second_greedy if self.state.mover else first_greedy)
        c.acquire_gil(thread)

    def take_turn(self, greedy: bool) -> None:
        """Play the best move, which `search` then holds."""
        self.search.run(self.state, greedy)
        self.state.play(self.search.move, self.search.score)

    def roll_out(self, start: State, move: int, score: int, seed: int, plies: int) -> int:
        """`begin` against a random rack, and `play_on`. The same seed deals the same rack."""
        self.begin(start, move, score, seed, c.PASS)
        return self.play_on(plies)

    def begin(self, start: State, move: int, score: int, seed: int, held: int) -> None:
        """Play a move against a rack of the `held` tiles, a packed exchange, and random ones."""
        self.state.copy_from(start)
        self.state.redeal(1 - start.mover, seed, held)
        self.state.play(move, score)

    def play_on(self, plies: int) -> int:
        """Play best moves. Returns the lead of whoever began, in hundredths of a point.

        Unless the game has ended, that counts what each player kept in their last of those plies.
        """
        seat = 1 - self.state.mover
        own_leave = other_leave = self.reply = 0
        for ply in range(plies):
            if self.state.over:
                break
            if self._looks_ahead and self.state.mover == seat and not self.state.bag_size:
                final = self._lookahead.best_lead(self.state)
                self.state.over = True
                return final * c.POINT
            self.take_turn(False)
            if not ply:
                self.reply = self.search.score
            leave = self.search.equity - self.search.score * c.POINT
            if self.state.mover == seat:
                other_leave = leave
            else:
                own_leave = leave
        lead = (self.state.scores[seat] - self.state.scores[1 - seat]) * c.POINT
        return lead if self.state.over else lead + own_leave - other_leave
