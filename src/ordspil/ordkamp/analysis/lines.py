"""A line: moves played one after another from a position, with the racks that they meet."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from ordspil.game import GameOver
from ordspil.ordkamp import cgp, refusals
from ordspil.ordkamp.analysis.moves import WrittenMove, written
from ordspil.ordkamp.analysis.opening import checked, is_over, refusing
from ordspil.ordkamp.board import EMPTY, Board, Tile, rack_tiles, without
from ordspil.ordkamp.placement import check_on_rack, judge
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import RACK_SIZE, in_order
from ordspil.words import Lexicon
from ordspil.words.letter_words import LETTER_WORDS

MAX_TURNS = 60


class Turn(NamedTuple):
    """A play, an exchange or a pass."""

    tiles: tuple[Tile, ...]
    exchanged: str
    drawn: str = ""
    """What the next player has drawn. Chance adds the rest."""


@dataclass(frozen=True, slots=True)
class LinePosition:
    cgp: str
    move: WrittenMove | None
    """The one that led here."""
    board: tuple[str, ...]
    rack: str
    """The mover's, like the first score."""
    drawn: str
    """The tiles of the rack that were taken from the bag for this line."""
    other_rack: str
    scores: tuple[int, int]
    bag: int
    over: bool
    unlisted: tuple[str, ...]
    """The words on the board that the list lacks."""


def follow(
    position: Position, turns: Sequence[Turn], words: Lexicon, chance: Random
) -> Iterator[LinePosition]:
    """The position, and the one after each turn. Raises a Refusal for an illegal turn.

    A player draws when their turn comes, so until then only the tiles that they kept are known.
    """
    if len(turns) > MAX_TURNS:
        raise refusals.LineTooLong(MAX_TURNS)
    over, unlisted = is_over(position), _unlisted(position, words)
    yield _shown(position, None, "", over, unlisted)
    for turn in turns:
        if over:
            raise GameOver
        move = judged(position, turn.tiles, turn.exchanged, words)
        drawn = _drawn(position, turn.drawn, chance)
        with refusing():
            position, over = _after(position, move, drawn)
        if move.tiles and unlisted:
            unlisted = _unlisted(position, words)
        yield _shown(position, move, drawn, over, unlisted)


def judged(
    position: Position, tiles: Collection[Tile], exchanged: str, words: Lexicon
) -> WrittenMove:
    """Raises a Refusal unless the move is legal."""
    rules, rack = position.ruleset, position.rack
    if tiles:
        play = judge(rules, position.board, rack, tiles, words)
        return written(position.board, play.tiles, "", play.score, without(rack, rack_tiles(tiles)))
    check_on_rack(rack, exchanged)
    if exchanged and position.bag < (minimum := max(rules.exchange_minimum, len(exchanged))):
        raise refusals.BagTooSmall(position.bag, minimum)
    return written(position.board, (), in_order(exchanged), 0, without(rack, exchanged))


def filled(position: Position, chance: Random) -> Position:
    """The position with the mover's rack filled up from the bag."""
    count = min(RACK_SIZE - len(position.rack), position.bag)
    drawn = chance.sample(without(position.unseen, position.other_rack), count)
    with refusing():
        return checked(replace(position, rack=position.rack + "".join(drawn)))


def _drawn(position: Position, wanted: str, chance: Random) -> str:
    """What the opponent holds besides the known tiles. Chance adds what `wanted` leaves out."""
    hidden = without(position.unseen, position.other_rack)
    count = min(RACK_SIZE - len(position.other_rack), len(hidden))
    if len(wanted) > count or without(wanted, hidden):
        raise refusals.CannotBeDrawn(wanted)
    return in_order([*wanted, *chance.sample(without(hidden, wanted), count - len(wanted))])


def _after(position: Position, move: WrittenMove, drawn: str) -> tuple[Position, bool]:
    """The opponent's position, and whether the game is over. If so, the racks are settled."""
    rules, rack = position.ruleset, position.other_rack + drawn
    board = position.board.with_tiles(move.tiles)
    own, other = position.scores[0] + move.score, position.scores[1]
    wordless = 0 if move.tiles else position.wordless + 1
    after = checked(Position(rules, board, rack, move.kept, (other, own)))
    if not after.unseen:
        return replace(after, scores=(other - rules.value(rack), own + rules.value(rack))), True
    if wordless == rules.wordless_turn_limit:
        # After an exchange, the tiles given up stand in for the unknown ones that were drawn.
        scores = other - rules.value(rack), own - rules.value(position.rack)
        return replace(after, scores=scores), True
    return replace(after, wordless=wordless), False


def _shown(
    position: Position, move: WrittenMove | None, drawn: str, over: bool, unlisted: tuple[str, ...]
) -> LinePosition:
    return LinePosition(
        cgp=cgp.write(position),
        move=move,
        board=position.board.rows,
        rack=position.rack,
        drawn=drawn,
        other_rack=position.other_rack,
        scores=position.scores,
        bag=position.bag,
        over=over,
        unlisted=unlisted,
    )


def _unlisted(position: Position, words: Lexicon) -> tuple[str, ...]:
    allowed = LETTER_WORDS if position.ruleset.letter_words else ()
    found = (word for word in _words_on(position.board) if word not in words)
    return tuple(dict.fromkeys(word for word in found if word not in allowed))


def _words_on(board: Board) -> Iterator[str]:
    for line in (*board.rows, *map("".join, zip(*board.rows, strict=True))):
        yield from (run.upper() for run in line.split(EMPTY) if len(run) > 1)
