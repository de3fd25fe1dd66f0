"""Which of a review's turns are worth practising, and how near a try at one comes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from ordspil.ordkamp import cgp, placement
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import Judge, Option, Reason, Review, ReviewedTurn, option
from ordspil.ordkamp.ruleset import ORIGINAL_RULES
from ordspil.words import Lexicon
from ordspil.words.family import is_family_word

MOST_FROM_A_GAME = 3
LEAST_GAIN = 8
ABOUT_AS_GOOD = 3
"""A try that is worth at most so many points less than the answer has found it."""

# In points and tiles kept. What only a simulation shows is too hard to find at the board.
_LEAST_PLAIN_GAIN = 5
_NEAREST_MISS = 0.9


@dataclass(frozen=True, slots=True)
class CardTry:
    tiles: tuple[Tile, ...]
    words: tuple[str, ...]
    score: int
    nearness: float
    """From 0, for no better than the move in the game, to 1, for about as good as the answer."""


@dataclass(frozen=True, slots=True)
class MissedMove:
    """Stored as JSON: a new field needs a default."""

    cgp: str
    played: Option
    answer: Option
    reason: Reason

    @property
    def position(self) -> Position:
        return cgp.parse(self.cgp, ORIGINAL_RULES)

    def judge(self, tiles: tuple[Tile, ...], words: Lexicon, judge: Judge) -> CardTry:
        """Rate a try or refuse it. The answer stays legal whatever has happened to the list."""
        position = self.position
        if tiles == self.answer.tiles:
            play, nearness = placement.place(position.ruleset, position.board, tiles), 1.0
        else:
            play = placement.judge(position.ruleset, position.board, position.rack, tiles, words)
            nearness = self._nearness(position, option(position, play.tiles), judge)
        return CardTry(play.tiles, tuple(each.word for each in play.words), play.score, nearness)

    def _nearness(self, position: Position, move: Option, judge: Judge) -> float:
        answer, tried = judge.rate_all(position, [self.answer, move])
        shortfall = answer.worth - tried.worth
        plain_shortfall = self.answer.score + answer.leave - move.score - tried.leave
        if shortfall <= ABOUT_AS_GOOD or (position.bag and plain_shortfall <= ABOUT_AS_GOOD):
            return 1
        return round(max(0, min(_NEAREST_MISS, 1 - shortfall / self.reason.gain)), 2)


def missed_moves(review: Review, seats: Collection[int], words: Lexicon) -> dict[int, MissedMove]:
    """The costliest few that these seats made, by the index of their turn."""
    found = [
        (index, missed)
        for index, turn in enumerate(review.turns)
        if turn.seat in seats and (missed := next(_better_plays(turn, words), None))
    ]
    # A chance that nobody takes can be missed turn after turn, but is set only once.
    by_word: dict[str, tuple[int, MissedMove]] = {}
    for index, missed in sorted(found, key=lambda each: -each[1].reason.gain):
        by_word.setdefault(missed.answer.word, (index, missed))
    return dict(islice(by_word.values(), MOST_FROM_A_GAME))


def _better_plays(turn: ReviewedTurn, words: Lexicon) -> Iterator[MissedMove]:
    """Those that a family could have found, the best first."""
    if not (verdict := turn.verdict):
        return
    for rated, reason in zip(verdict.options[: verdict.played], verdict.reasons, strict=False):
        if not (rated.option.tiles and reason):
            continue
        if reason.gain >= LEAST_GAIN and reason.points + reason.kept >= _LEAST_PLAIN_GAIN:
            missed = MissedMove(turn.cgp, turn.played, rated.option, reason)
            position = missed.position
            play = placement.place(position.ruleset, position.board, rated.option.tiles)
            if all(is_family_word(words, formed.word) for formed in play.words):
                yield missed
