"""`Engine`: positions in, moves out. Each method hands its work to one of the packages."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.engine.endgame import solving
from ordspil.ordkamp.engine.endgame.solving import Solution
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.leaves.values import Leaves
from ordspil.ordkamp.engine.lexicon.recent import recent_tables
from ordspil.ordkamp.engine.lexicon.wordtables import TIERS, Vocabulary
from ordspil.ordkamp.engine.movegen.movelist import MoveList, RankedPlays
from ordspil.ordkamp.engine.movegen.moves import Move, best_move, equity_of, move_of
from ordspil.ordkamp.engine.simulation import racing, selfplay, traps
from ordspil.ordkamp.engine.simulation.candidates import varied
from ordspil.ordkamp.engine.simulation.outlooks import Outlook, outlooks
from ordspil.ordkamp.engine.simulation.selfplay import PlayedGame
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import Ruleset
from ordspil.words import Lexicon


class Engine:
    """Finds moves with one word list and one ruleset. Any number of threads may share it.

    Where a method takes `greedy`, that values the kept tiles at nothing: equity is then the score.
    Where it takes `opponent`, that engine's vocabulary is the other side's; by default it is this
    one's. Other threads run while it searches.
    """

    def __init__(
        self, words: Lexicon, ruleset: Ruleset, vocabulary: Vocabulary, leaves: Leaves
    ) -> None:
        tables = recent_tables(words)
        self.ruleset = ruleset
        self.variant = Variant(ruleset, tables.graph, tables.anagrams, leaves, TIERS[vocabulary])

    @property
    def setting(self) -> Variant:
        """Release 1.0.0's name for `variant`."""
        return self.variant

    def state(self, position: Position) -> State:
        """The position for compiled code, with the mover in seat 0."""
        return state_of(self.variant, position)

    def moves(
        self,
        position: Position,
        top: int | None = None,
        *,
        greedy: bool = False,
        plays_only: bool = False,
    ) -> list[Move]:
        """Every legal move, or the `top` ones, by falling equity.

        `plays_only` leaves out the exchanges and the pass.
        """
        moves = MoveList(self.variant, position, greedy=greedy)
        return [moves.move(index) for index in moves.best(top, plays_only=plays_only)]

    def best(self, position: Position, *, greedy: bool = False) -> Move:
        """A move of the highest equity."""
        return best_move(self.variant, position, greedy=greedy)

    def ranked_plays(self, position: Position, *, greedy: bool = False) -> RankedPlays:
        """As `moves` with `plays_only`, for a caller that looks at few of them."""
        return RankedPlays(MoveList(self.variant, position, greedy=greedy))

    def ranked_moves(self, position: Position) -> RankedPlays:
        """As `ranked_plays`, with the exchanges and the pass among them."""
        return RankedPlays(MoveList(self.variant, position), plays_only=False)

    def random_plays(self, position: Position, count: int, chance: Random) -> Iterator[Move]:
        """Up to `count` different plays, in random order."""
        return MoveList(self.variant, position).random_plays(count, chance)

    def equity(self, position: Position, score: int, kept: str) -> float:
        """The equity of any move with this score that keeps these tiles, whatever it spells."""
        return equity_of(self.variant, position, score, kept)

    def move(self, position: Position, tiles: Collection[Tile], exchanged: str = "") -> Move:
        """A play, whatever it spells; or with no tiles, an exchange or a pass."""
        move = move_of(position, tiles, exchanged)
        return move._replace(equity=self.equity(position, move.score, move.kept))

    def candidates(self, position: Position, count: int) -> list[Move]:
        """As `moves`, but with only a few on the same squares, where a blank would give dozens."""
        moves = MoveList(self.variant, position)
        return [moves.move(index) for index in islice(varied(moves), count)]

    def outlooks(
        self,
        position: Position,
        moves: Sequence[Move],
        rollouts: int,
        seed: int,
        opponent: "Engine | None" = None,
    ) -> list[Outlook]:
        """Each move's means over so many rollouts, with the seeds from `seed` on.

        All meet the same racks, which hold what the position knows of the opponent's.
        """
        return outlooks((opponent or self).variant, position, moves, rollouts, seed)

    def self_play(
        self,
        seeds: Iterable[int],
        greedy: tuple[bool, bool] = (False, False),
        *,
        with_turns: bool = False,
    ) -> Iterator[PlayedGame]:
        """A game of best moves for each seed. A seed is a bag, whoever plays with it."""
        return selfplay.play_games(self.variant, seeds, greedy, with_turns=with_turns)

    def simulate(
        self, position: Position, seconds: float, seed: int, opponent: "Engine | None" = None
    ) -> Move:
        """The move with the best chance of winning, as far as `seconds` of wall time tell.

        It returns sooner if the choice is clear, and then the seed alone decides the result.
        """
        return racing.simulate(
            self.variant, (opponent or self).variant, position, seed, seconds
        ).move

    def trap(
        self, position: Position, sound: Move, seconds: float, opponent: "Engine | None" = None
    ) -> Move:
        """An endgame move that beats an opponent who plays for equity, if `sound` does not."""
        return traps.trap(self.variant, (opponent or self).variant, position, sound, seconds)

    def solve(
        self,
        position: Position,
        seconds: float,
        opponent: "Engine | None" = None,
        *,
        nodes: int | None = None,
    ) -> Solution:
        """The best line of an endgame that `seconds` of wall time find.

        The bag must be empty, so the opponent's rack is all that is unseen. `nodes` limits the
        work as well, so with infinite `seconds` the answer does not depend on the clock.
        """
        return self.best_solutions(position, 1, seconds, opponent, nodes=nodes)[0]

    def best_solutions(
        self,
        position: Position,
        count: int,
        seconds: float,
        opponent: "Engine | None" = None,
        *,
        nodes: int | None = None,
    ) -> list[Solution]:
        """As `solve`, for each of the `count` best first moves: at most 16, and the best first.

        They share the time and the nodes. A pass is among them only if no play is found better.
        """
        other = (opponent or self).variant
        return solving.best_solutions(self.variant, other, position, count, seconds, nodes)

    def solve_after(
        self,
        position: Position,
        tiles: Collection[Tile],
        seconds: float,
        opponent: "Engine | None" = None,
        *,
        nodes: int | None = None,
    ) -> Solution:
        """As `solve`, but the line starts with a given play, or with a pass for no tiles."""
        other = (opponent or self).variant
        return solving.solve_after(self.variant, other, position, tiles, seconds, nodes)
