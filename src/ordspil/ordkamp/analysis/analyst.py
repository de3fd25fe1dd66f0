"""The service that routes are handed: one thread for all analysis, and its recent results."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cachetools import LRUCache

from ordspil.game import GameOver
from ordspil.ordkamp.analysis.endings import SolvedEnding, solve
from ordspil.ordkamp.analysis.lines import judged
from ordspil.ordkamp.analysis.moves import RatedMove
from ordspil.ordkamp.analysis.opening import is_over, refusing
from ordspil.ordkamp.analysis.ranking import Ranking
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.engine import ALL, POLITE, engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.position_faults import BadPosition, PositionFault
from ordspil.ordkamp.review import Judge
from ordspil.words import Lexicon

Result = TypeVar("Result")

_REMEMBERED = 32


class Analyst:
    """`effort` scales the rollouts and the nodes."""

    def __init__(self, effort: float = 1) -> None:
        self._effort = effort
        # However many ask, analysis takes one core at most, and no thread that a game needs.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="analyst")
        self._rankings = LRUCache[tuple[str, Position, bool], Ranking](_REMEMBERED)

    async def run(self, work: Callable[[], Result]) -> Result:
        """Studies are not thread-safe, so a server uses them only within this."""
        return await asyncio.wrap_future(self._thread.submit(work))

    def study(self, words: Lexicon, position: Position, *, polite: bool = False) -> "Study":
        return Study(words, position, polite, self._effort, self._rankings)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


class Study:
    """The questions about one position. With `polite`, no answer suggests a rude word."""

    def __init__(
        self,
        words: Lexicon,
        position: Position,
        polite: bool,
        effort: float,
        rankings: LRUCache[tuple[str, Position, bool], Ranking],
    ) -> None:
        if is_over(position):
            raise GameOver
        if not position.rack:
            with refusing():
                raise BadPosition(PositionFault.EMPTY_RACK)
        self._words = words
        self._position = position
        self._effort = effort
        self._engine = engine_for(words, position.ruleset, POLITE if polite else ALL)
        self._rankings = rankings
        self._key = words.fingerprint, position, polite

    @property
    def is_ranked(self) -> bool:
        """Whether the slow part has been done lately."""
        return self._key in self._rankings

    @property
    def total(self) -> int:
        return self._ranking().total

    def moves(self, start: int = 0, stop: int | None = None) -> Iterator[RatedMove]:
        return self._ranking().moves(self._engine, start, stop)

    def rated(self, tiles: Collection[Tile]) -> RatedMove:
        """A play of one's own. Raises a Refusal unless it is legal."""
        play = judged(self._position, tiles, "", self._words)
        return self._ranking().rated(self._engine.move(self._position, play.tiles))

    def ending(self) -> SolvedEnding:
        return solve(self._engine, self._position, self._effort)

    def _ranking(self) -> Ranking:
        if not self.is_ranked:
            judge = Judge(self._words, self._position.ruleset, common=False, effort=self._effort)
            self._rankings[self._key] = Ranking(self._engine, judge, self._position, self._effort)
        return self._rankings[self._key]
