"""Plays on from a state with the best move each turn: whole games, and short rollouts."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.search import Search


class Playout:
    """One thread's playouts. `state` is where the latest one ended.

    `reply` is the score of the opponent's first move in the latest rollout.
    """

    def __init__(self, variant: Variant) -> None:
        self.state = State(variant)
        self.search = Search(variant)
        self.reply = 0
        self._opening = State(variant)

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

    def roll_out(
        self, start: State, move: int, score: int, seed: int, plies: int, held: int
    ) -> int:
        """Play a move against the `held` tiles and random ones, and `plies` best moves after it.

        Returns the mover's lead in hundredths of a point. Unless the game has ended, that counts
        what each player kept in their last of those plies. The same seed deals the same rack.
        """
        seat = start.mover
        self.state.copy_from(start)
        self.state.redeal(1 - seat, seed, held)
        self.state.play(move, score)
        own_leave = other_leave = self.reply = 0
        for ply in range(plies):
            if self.state.over:
                break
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
