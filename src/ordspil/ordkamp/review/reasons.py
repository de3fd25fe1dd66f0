"""Why one move is better than another, as one cause that the figures bear out."""

from collections import Counter
from dataclasses import replace
from random import Random

from ordspil.ordkamp.engine import Engine, Move
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review.report import Option, Rated, Reason, ReasonKind
from ordspil.ordkamp.ruleset import RACK_SIZE

# A cause is named only if it makes up this part of the gain, and a square this part of its cause.
_TELLING_PART = 1 / 3
# A smaller difference between mean replies may be chance.
_LEAST_REPLY_POINTS = 2
_RACKS_TRIED = 32
_LEAST_RACKS_ON_A_SQUARE = 4
# The better move is said to keep the opponent away, so they may get there only this often after it.
_MOST_STILL_THERE = 1 / 3


def reason(opponent: Engine, position: Position, better: Rated, worse: Rated) -> Reason:
    gain = round(better.worth - worse.worth)
    points = better.option.score - worse.option.score
    kept = round(better.leave - worse.leave)
    later = gain - points - kept
    if not gain:
        return Reason("equal", gain, points, kept, later)
    if not position.bag:
        return Reason(_in_an_endgame(better, worse, gain, points), gain, points, kept, later)

    held_back = 0.0 if worse.reply is None or better.reply is None else worse.reply - better.reply
    causes: dict[ReasonKind, float] = {"points": points, "kept": kept}
    if held_back >= _LEAST_REPLY_POINTS:
        causes["defence"] = min(held_back, later)
    kind = max(causes, key=causes.__getitem__)
    if causes[kind] < gain * _TELLING_PART:
        kind = "outlook"
    found = Reason(kind, gain, points, kept, later)
    if kind == "defence" and (square := _open_square(opponent, position, better, worse)):
        bonus = position.ruleset.squares[square[0]][square[1]]
        return replace(found, kind="opening", square=square, bonus=bonus)
    return found


def _in_an_endgame(better: Rated, worse: Rated, gain: int, points: int) -> ReasonKind:
    if not better.option.kept and worse.option.kept:
        return "goes_out"
    return "points" if 2 * points >= gain else "ending"


def _open_square(
    opponent: Engine, position: Position, better: Rated, worse: Rated
) -> tuple[int, int] | None:
    """The bonus square on which the same racks gain the most from the worse move."""
    chance = Random(0)
    racks = ["".join(chance.sample(position.unseen, RACK_SIZE)) for _ in range(_RACKS_TRIED)]
    after_worse = _replies(opponent, position, worse.option, racks)
    after_better = _replies(opponent, position, better.option, racks)
    gains: Counter[tuple[int, int]] = Counter()
    uses: Counter[tuple[int, int]] = Counter()
    total = 0
    for high, low in zip(after_worse, after_better, strict=True):
        total += high.score - low.score
        square = _main_square(position, high)
        if square and square != _main_square(position, low):
            gains[square] += high.score - low.score
            uses[square] += 1
    for square, gained in gains.most_common(1):
        if uses[square] < _LEAST_RACKS_ON_A_SQUARE or not gained >= total * _TELLING_PART > 0:
            return None
        if _covering(after_better, square) <= _covering(after_worse, square) * _MOST_STILL_THERE:
            return square
    return None


def _covering(moves: list[Move], square: tuple[int, int]) -> int:
    return sum((row, column) == square for move in moves for row, column, _ in move.tiles)


def _replies(opponent: Engine, position: Position, move: Option, racks: list[str]) -> list[Move]:
    board = position.board.with_tiles(move.tiles)
    return [opponent.best(Position(position.ruleset, board, rack)) for rack in racks]


def _main_square(position: Position, move: Move) -> tuple[int, int] | None:
    """The best bonus square that a move covers."""
    rules = position.ruleset
    return max(
        ((row, column) for row, column, _ in move.tiles if rules.squares[row][column]),
        key=lambda square: (rules.word_factor(*square), rules.letter_factor(*square)),
        default=None,
    )
