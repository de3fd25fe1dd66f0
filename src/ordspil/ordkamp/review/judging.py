"""One move weighed against the best of its position."""

import time
from collections.abc import Collection, Iterable, Iterator

from ordspil.ordkamp.board import Tile, rack_tiles, without
from ordspil.ordkamp.engine import COMMON, POLITE, Solution, engine_for
from ordspil.ordkamp.notation import write_move
from ordspil.ordkamp.placement import place
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review.report import Grade, Method, Option, Rated, Verdict
from ordspil.ordkamp.ruleset import RACK_SIZE, Ruleset, in_order
from ordspil.words import Lexicon

SUGGESTIONS = 3
# Many of the top moves are one word in several places, or with the blank moved.
_MOVES_LOOKED_AT = 40
_HIGHEST_COSTS: tuple[tuple[int, Grade], ...] = ((0, "best"), (7, "good"), (19, "fair"))


def option(position: Position, tiles: Collection[Tile], exchanged: str = "") -> Option:
    notation = write_move(position.board, tiles, exchanged)
    kept = in_order(without(position.rack, rack_tiles(tiles) + exchanged))
    if not tiles:
        return Option(notation, "", (), len(exchanged), 0, kept)
    play = place(position.ruleset, position.board, tiles)
    return Option(notation, play.words[0].word, play.tiles, 0, play.score, kept)


class Judge:
    """Suggests no rude word, and with `common` only common ones. A played word may be anything."""

    def __init__(self, words: Lexicon, ruleset: Ruleset, *, common: bool) -> None:
        self._engine = engine_for(words, ruleset, COMMON if common else POLITE)
        self._opponent = engine_for(words, ruleset)

    def verdict(self, position: Position, played: Option, seconds: float) -> Verdict:
        """`seconds` is for the endgame search, which is used once the bag is empty."""
        if not position.bag:
            return self._by_search(position, played, seconds)
        others = _alternatives(self._by_equity(position), played)
        return _verdict(self.rate(position, played, seconds), others, "equity")

    def rate(self, position: Position, move: Option, seconds: float) -> Rated:
        """Any move, on the scale of the position's verdict."""
        if position.bag:
            return Rated(move, self._engine.equity(position, move.score, move.kept))
        return Rated(move, self._after(position, move, seconds).spread)

    def _by_equity(self, position: Position) -> Iterator[Rated]:
        for rank, move in enumerate(self._engine.moves(position, _MOVES_LOOKED_AT)):
            if move.tiles or move.exchanged or rank == 0:
                yield Rated(option(position, move.tiles, move.exchanged), move.equity)

    def _by_search(self, position: Position, played: Option, seconds: float) -> Verdict:
        deadline = time.perf_counter() + seconds
        share = seconds * SUGGESTIONS / (SUGGESTIONS + 1)
        best = self._engine.best_solutions(position, SUGGESTIONS, share, self._opponent)
        found = {option(position, solution.line[0].tiles): solution for solution in best}
        own = found.pop(played, None) or self._after(
            position, played, max(0, deadline - time.perf_counter())
        )
        others = [Rated(move, solution.spread) for move, solution in found.items()]
        is_proven = all(solution.exact for solution in (own, *best))
        method: Method = "endgame" if is_proven else "endgame_estimate"
        return _verdict(Rated(played, own.spread), others, method)

    def _after(self, position: Position, move: Option, seconds: float) -> Solution:
        return self._engine.solve_after(position, move.tiles, seconds, self._opponent)


def _alternatives(candidates: Iterable[Rated], played: Option) -> list[Rated]:
    """The first few that differ in word or leave from each other, and from the move played."""
    found: dict[tuple[str, str], Rated] = {}
    for rated in candidates:
        move = rated.option
        if (move.word, move.kept) != (played.word, played.kept) or move.score > played.score:
            # One exchange is enough.
            found.setdefault((move.word, move.kept if move.tiles else ""), rated)
        if len(found) == SUGGESTIONS:
            break
    return list(found.values())


def _verdict(played: Rated, others: list[Rated], method: Method) -> Verdict:
    options = sorted([played, *others], key=lambda rated: -rated.worth)
    rank = options.index(played)
    cost = round(options[0].worth - played.worth)
    missed_bingo = cost > 0 and not _is_bingo(played) and any(map(_is_bingo, options[:rank]))
    return Verdict(tuple(options), rank, cost, _grade(cost), missed_bingo, method)


def _grade(cost: int) -> Grade:
    for highest, grade in _HIGHEST_COSTS:
        if cost <= highest:
            return grade
    return "costly"


def _is_bingo(rated: Rated) -> bool:
    return len(rated.option.tiles) == RACK_SIZE
