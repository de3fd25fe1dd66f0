"""The engine as the rest of the program sees it: positions in, moves out."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from ordspil.errors import BadInput
from ordspil.ordkamp.board import Board, Tile, rack_tiles, without
from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine import packed
from ordspil.ordkamp.engine.anagrams import Anagrams
from ordspil.ordkamp.engine.codes import TILE_LETTERS, row_and_column
from ordspil.ordkamp.engine.generation import Generator
from ordspil.ordkamp.engine.graph import Graph
from ordspil.ordkamp.engine.leavefile import builtin_leaves
from ordspil.ordkamp.engine.leaves import Leaves
from ordspil.ordkamp.engine.playout import Playout
from ordspil.ordkamp.engine.search import Search
from ordspil.ordkamp.engine.setting import Setting
from ordspil.ordkamp.engine.state import State
from ordspil.ordkamp.engine.wordtables import Progress, Vocabulary, tables_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import Ruleset, in_order
from ordspil.words import Lexicon

_SEEDS = 1 << 64
_ENGINES_FOR_A_LIST = 4 * len(Vocabulary)


class Move(NamedTuple):
    """A play, in reading order; or with no tiles, an exchange or a pass."""

    tiles: tuple[Tile, ...]
    score: int
    equity: float
    """The score, and the worth in points of what is kept."""
    kept: str
    exchanged: str = ""


class Turn(NamedTuple):
    seat: int
    rack: str
    move: Move


class PlayedGame(NamedTuple):
    """A game in which seat 0 moved first."""

    scores: tuple[int, int]
    """After the racks are settled."""
    racks: tuple[str, str]
    """What was left on them."""
    turns: tuple[Turn, ...]


class Engine:
    """Finds moves with one word list and one ruleset. Any number of threads may share it.

    Where a method takes `greedy`, that values the kept tiles at nothing: equity is then the score.
    """

    def __init__(
        self, words: Lexicon, ruleset: Ruleset, vocabulary: Vocabulary, leaves: Leaves
    ) -> None:
        self.ruleset = ruleset
        graph, anagrams, _ = _lists.get(words)
        self.setting = Setting(ruleset, graph, anagrams, leaves, vocabulary)

    def state(self, position: Position) -> State:
        """The position for compiled code, with the mover in seat 0."""
        if position.ruleset != self.ruleset:
            raise BadInput("the position follows other rules than the engine")
        state = State(self.setting)
        state.set_up(position)
        return state

    def moves(
        self, position: Position, top: int | None = None, *, greedy: bool = False
    ) -> list[Move]:
        """Every legal move, or the `top` ones, by falling equity."""
        generator = Generator(self.setting)
        generator.list_moves(self.state(position), greedy)
        moves, scores, equities = generator.arrays
        count = generator.count if top is None else top
        return [
            unpack(position.board, position.rack, moves[index], scores[index], equities[index])
            for index in heapq.nlargest(count, range(generator.count), key=equities.__getitem__)
        ]

    def best(self, position: Position, *, greedy: bool = False) -> Move:
        """A move of the highest equity."""
        search = Search(self.setting)
        search.find_best(self.state(position), greedy)
        return unpack(position.board, position.rack, search.move, search.score, search.equity)

    def self_play(
        self,
        seeds: Iterable[int],
        greedy: tuple[bool, bool] = (False, False),
        *,
        with_turns: bool = False,
    ) -> Iterator[PlayedGame]:
        """A game of best moves for each seed. A seed is a bag, whoever plays with it."""
        playout = Playout(self.setting)
        state = playout.state
        for seed in seeds:
            playout.deal(seed % _SEEDS)
            turns = tuple(_turns(playout, greedy)) if with_turns else ()
            playout.finish(*greedy)
            first, second = state.scores
            yield PlayedGame((first, second), (rack_of(state, 0), rack_of(state, 1)), turns)


def _turns(playout: Playout, greedy: tuple[bool, bool]) -> Iterator[Turn]:
    board, state, search = Board(), playout.state, playout.search
    while not state.over:
        seat, rack = state.mover, rack_of(state, state.mover)
        playout.take_turn(greedy[seat])
        move = unpack(board, rack, search.move, search.score, search.equity)
        board = board.with_tiles(move.tiles)
        yield Turn(seat, rack, move)


def rack_of(state: State, seat: int) -> str:
    tiles = state.racks[seat * c.RACK_SIZE :][: state.rack_sizes[seat]]
    return in_order(TILE_LETTERS[tile] for tile in tiles)


def unpack(board: Board, rack: str, move: int, score: int, equity: int) -> Move:
    """A packed move, on the board and from the rack as they were before it."""
    letters = [TILE_LETTERS[packed.tile(move, index)] for index in range(packed.count(move))]
    square = packed.square(move)
    if not square:
        exchanged = in_order(letters)
        return Move((), 0, equity / c.POINT, without(rack, exchanged), exchanged)
    tiles = []
    for letter in letters:
        while board.holds_tile(*(place := row_and_column(square))):
            square += 1
        tiles.append(Tile(*place, letter))
        square += 1
    return Move(tuple(tiles), score, equity / c.POINT, without(rack, rack_tiles(tiles)))


def prepare(words: Lexicon, progress: Progress | None = None) -> None:
    """Load what `engine_for` needs. `progress` is called only if that must first be built."""
    _lists.get(words, progress)
    builtin_leaves()


def engine_for(words: Lexicon, ruleset: Ruleset, vocabulary: Vocabulary = Vocabulary.ALL) -> Engine:
    """The engine for a word list. The first call for a list may take seconds: see `prepare`."""
    return _lists.get(words).engine(ruleset, vocabulary)


class _LoadedList(NamedTuple):
    graph: Graph
    anagrams: Anagrams
    engine: Callable[[Ruleset, Vocabulary], Engine]


def _load(words: Lexicon, progress: Progress | None) -> _LoadedList:
    @lru_cache(_ENGINES_FOR_A_LIST)
    def engine(ruleset: Ruleset, vocabulary: Vocabulary) -> Engine:
        return Engine(words, ruleset, vocabulary, builtin_leaves())

    return _LoadedList(*tables_for(words, progress or (lambda done: None)), engine)


class _RecentLists:
    """The two word lists last used: a server goes on with one while it builds the next."""

    def __init__(self) -> None:
        self._lists: dict[Lexicon, _LoadedList] = {}
        self._guard = Lock()
        # Apart from the guard, so that a build holds up nobody whose list is ready.
        self._building = Lock()

    def get(self, words: Lexicon, progress: Progress | None = None) -> _LoadedList:
        if loaded := self._recall(words):
            return loaded
        with self._building:
            if loaded := self._recall(words):
                return loaded
            with self._guard:
                self._lists = dict(list(self._lists.items())[-1:])
            loaded = _load(words, progress)
            with self._guard:
                self._lists[words] = loaded
            return loaded

    def _recall(self, words: Lexicon) -> _LoadedList | None:
        with self._guard:
            if loaded := self._lists.pop(words, None):
                self._lists[words] = loaded
            return loaded


_lists = _RecentLists()
