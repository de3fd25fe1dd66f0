"""One move weighed against the best of its position."""

from collections.abc import Sequence

from ordspil.ordkamp.engine import COMMON, COMPILED, POLITE, engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import reasons
from ordspil.ordkamp.review.endgame import BySearch
from ordspil.ordkamp.review.midgame import ByEquity, BySimulation
from ordspil.ordkamp.review.options import is_bingo
from ordspil.ordkamp.review.report import Grade, Method, Option, Rated, Reason, Verdict
from ordspil.ordkamp.ruleset import BLANK, Ruleset
from ordspil.words import Lexicon

_HIGHEST_COSTS: tuple[tuple[int, Grade], ...] = ((0, "best"), (7, "good"), (19, "fair"))

# The part of the work that is done, so that the uncompiled engine takes about as long.
SPEED = 1 if COMPILED else 0.01
# An endgame verdict searches up to seven times with these nodes, and then takes about a second.
_NODES_FOR_A_SECOND = 25_000
_MOST_SECONDS = 1_000_000
_DEEP_SECONDS = 1.0
# A record may state tiles with more than two blanks, which make every rollout slower.
_PART_WITH_MORE_BLANKS = 0.1


class Judge:
    """Suggests no rude word, and with `common` only common ones. A played word may be anything.

    With no `effort` it goes by equity. With an effort it simulates, and 1 is the site's usual work.
    A method's `seconds` stands for a fixed amount of endgame search, by default the effort's.
    """

    def __init__(
        self, words: Lexicon, ruleset: Ruleset, *, common: bool, effort: float = 0
    ) -> None:
        self._engine = engine_for(words, ruleset, COMMON if common else POLITE)
        self._opponent = engine_for(words, ruleset)
        self._effort = effort * (_PART_WITH_MORE_BLANKS if ruleset.counts[BLANK] > 2 else 1)

    def verdict(self, position: Position, played: Option, seconds: float | None = None) -> Verdict:
        own, *others = self._rater(position, seconds).compare(position, played)
        options = sorted([own, *others], key=lambda rated: -rated.worth)
        rank = options.index(own)
        cost = round(options[0].worth - own.worth)
        could_bingo = any(is_bingo(rated.option) for rated in options[:rank])
        return Verdict(
            options=tuple(options),
            played=rank,
            cost=cost,
            grade=_grade(cost),
            missed_bingo=cost > 0 and could_bingo and not is_bingo(played),
            method=self._method(position, options),
            reasons=(
                *(self.reason(position, better, own) for better in options[:rank]),
                None,
                *(self.reason(position, own, worse) for worse in options[rank + 1 :]),
            ),
        )

    def rate(self, position: Position, move: Option, seconds: float | None = None) -> Rated:
        """Any move, on the scale of the position's verdict."""
        return self.rate_all(position, [move], seconds)[0]

    def rate_all(
        self, position: Position, moves: Sequence[Option], seconds: float | None = None
    ) -> list[Rated]:
        return self._rater(position, seconds).rate(position, moves)

    def reason(self, position: Position, better: Rated, worse: Rated) -> Reason:
        return reasons.reason(self._opponent, position, better, worse)

    def _rater(
        self, position: Position, seconds: float | None
    ) -> ByEquity | BySimulation | BySearch:
        if not position.bag:
            seconds = _DEEP_SECONDS * self._effort if seconds is None else seconds
            nodes = round(min(seconds, _MOST_SECONDS) * _NODES_FOR_A_SECOND * SPEED)
            return BySearch(self._engine, self._opponent, nodes)
        if self._effort:
            return BySimulation(self._engine, self._opponent, self._effort * SPEED)
        return ByEquity(self._engine)

    def _method(self, position: Position, options: Sequence[Rated]) -> Method:
        if position.bag:
            return "simulation" if self._effort else "equity"
        return "endgame" if all(rated.exact for rated in options) else "endgame_estimate"


def _grade(cost: int) -> Grade:
    for highest, grade in _HIGHEST_COSTS:
        if cost <= highest:
            return grade
    return "costly"
