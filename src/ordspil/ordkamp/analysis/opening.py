"""From what a person pastes or sets up to a position that a game could reach."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain, combinations, islice
from urllib.parse import unquote_plus

from ordspil.errors import BadInput
from ordspil.game import Refusal
from ordspil.ordkamp import cgp
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.notation import square_name
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.position_faults import BadPosition, PositionFault
from ordspil.ordkamp.ruleset import BLANK, ORIGINAL_RULES, Ruleset, in_order, standard
from ordspil.ordkamp.ruleset.limits import BadRules
from ordspil.textfiles import composed
from ordspil.words import normalise

# Each blank multiplies the moves, and a position can state a game with four.
MAX_BLANKS_ON_A_RACK = 2

_MOST_JOININGS = 80

_AROUND = " \t\r\n\"'`“”‘’«»<>()[]*,."
_LINK = re.compile(r"[?&]cgp=([^&#\s]*)")
# The bonus squares of a stated board have slashes too, but no digit.
_ROWS = re.compile(rf"(?<![^\s:;={re.escape(_AROUND)}])(?=[\w/]*\d)\w*(?:/\w*){{14}}")
_LOOKALIKES = str.maketrans("−–‑", "---")


@dataclass
class ImpossiblePosition(Refusal):
    """A position cannot be read, or no game could reach it. `values` fill in the wording."""

    fault: str
    """The name of a `PositionFault`, or of a `Flaw` in the stated rules, in lower case."""
    values: tuple[str | int, ...] = ()


@contextmanager
def refusing() -> Iterator[None]:
    """Raises ImpossiblePosition in place of the error that a command would print."""
    try:
        yield
    except BadPosition as error:
        raise ImpossiblePosition(error.fault.name.lower(), error.values) from error
    except BadRules as error:
        raise ImpossiblePosition(error.flaw.name.lower(), error.values) from error


def empty_position() -> Position:
    return Position(standard(), Board(), "")


def read_position(text: str) -> Position:
    """A line of CGP or a link to one, as a message or a mail leaves it."""
    with refusing():
        return checked(_parse_wrapped(_plain_lines(text)))


def set_up(
    ruleset: Ruleset, rows: Sequence[str], racks: Sequence[str], scores: tuple[int, int]
) -> Position:
    """The mover's rack and score come first."""
    rack, other_rack = map(normalise, racks)
    with refusing():
        return checked(Position(ruleset, Board(tuple(rows)), rack, other_rack, scores))


def checked(position: Position) -> Position:
    """The position with its racks in order. With an empty bag, both are known."""
    _check_connected(position.board, position.ruleset.start)
    other_rack = position.other_rack if position.bag else position.unseen
    for rack in (position.rack, other_rack):
        if (blanks := rack.count(BLANK)) > MAX_BLANKS_ON_A_RACK:
            raise BadPosition(PositionFault.BLANKS_ON_RACK, blanks, MAX_BLANKS_ON_A_RACK)
    return replace(position, rack=in_order(position.rack), other_rack=in_order(other_rack))


def is_over(position: Position) -> bool:
    """Whether a player has gone out."""
    return not position.unseen or not (position.rack or position.bag)


def _plain_lines(text: str) -> list[str]:
    """The text's lines, decoded and without invisible characters."""
    if link := _LINK.search(text):
        text = unquote_plus(link[1])
    elif "%2f" in text.lower():
        text = unquote_plus(text)
    if len(text) > 2 * cgp.MAX_LENGTH:
        raise BadPosition(PositionFault.LONG_LINE, cgp.MAX_LENGTH)
    visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    return composed(visible).translate(_LOOKALIKES).strip(_AROUND).splitlines()


def _parse_wrapped(lines: list[str]) -> Position:
    """A break is within a field, or in place of a space. The fewest spaces are tried first."""
    breaks = range(len(lines) - 1)
    choices = chain.from_iterable(combinations(breaks, count) for count in breaks)
    for spaces in islice(choices, _MOST_JOININGS):
        with suppress(BadInput):
            return _parse("".join(line + " " * (n in spaces) for n, line in enumerate(lines)))
    return _parse(" ".join(lines))


def _parse(text: str) -> Position:
    boards = list(_ROWS.finditer(text))
    if len(boards) > 1:
        raise BadPosition(PositionFault.SEVERAL, len(boards))
    # What comes before the rows is a label, such as "CGP:".
    return cgp.parse(text[boards[0].start() if boards else 0 :], ORIGINAL_RULES)


def _check_connected(board: Board, start: tuple[int, int]) -> None:
    tiles = {(row, column): letter for row, column, letter in board.tiles()}
    if not tiles:
        return
    if start not in tiles:
        raise BadPosition(PositionFault.EMPTY_START, square_name(*start, across=False))
    if len(tiles) == 1:
        raise BadPosition(PositionFault.LONE_TILE)
    frontier = [start]
    while frontier:
        row, column = square = frontier.pop()
        if tiles.pop(square, None):
            frontier += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    if tiles:
        square, letter = min(tiles.items())
        name = square_name(*square, across=False)
        raise BadPosition(PositionFault.DETACHED, letter.upper(), name)
