"""A record's moves made on a board and scored again. Words are not judged."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ordspil.ordkamp import refusals
from ordspil.ordkamp.board import Board, Tile, rack_tiles, without
from ordspil.ordkamp.gcg.faults import BrokenRecord, Fault, RecordDiffers
from ordspil.ordkamp.gcg.record import (
    Adjustment,
    Entry,
    Exchange,
    Forfeit,
    Play,
    Record,
    Withdrawal,
)
from ordspil.ordkamp.notation import PLAYED_THROUGH, square_name
from ordspil.ordkamp.placement import Placement, place
from ordspil.ordkamp.ruleset import RACK_SIZE, Ruleset
from ordspil.ordkamp.ruleset.stated import rules_in_force


@dataclass(frozen=True, slots=True)
class Step:
    """An entry of the record, with the game as it stood before it."""

    entry: Entry
    board: Board
    totals: tuple[int, int]
    placement: Placement | None
    """What the rules make of a play."""

    @property
    def totals_after(self) -> tuple[int, int]:
        total = self.entry.total
        return (self.totals[0], total) if self.entry.seat else (total, self.totals[1])

    @property
    def spent(self) -> str:
        """The tiles that are known to leave the rack."""
        if self.placement:
            return rack_tiles(self.placement.tiles)
        return self.entry.move.letters if isinstance(self.entry.move, Exchange) else ""


@dataclass(frozen=True, slots=True)
class Replay:
    ruleset: Ruleset
    names: tuple[str, str]
    steps: tuple[Step, ...]
    board: Board
    totals: tuple[int, int]
    """The record's own, whatever the rules make of its moves."""
    forfeit: Forfeit | None = None

    def first_difference(self) -> RecordDiffers | None:
        """The first line that does not fit the rules, if any."""
        found = (each for step in self.steps for each in _differences(self.ruleset, step))
        return next(found, None)


def replay(record: Record, ruleset: Ruleset) -> Replay:
    """Raises BrokenRecord at the first move that cannot be made.

    `ruleset` is for a record that states no rules of its own.
    """
    ruleset = rules_in_force(record.ruleset, ruleset)
    board, totals = Board(), (0, 0)
    steps: list[Step] = []
    for entry in record.entries:
        move = entry.move
        placement = _place(ruleset, board, move, entry.line) if isinstance(move, Play) else None
        step = Step(entry, board, totals, placement)
        if placement:
            board = board.with_tiles(placement.tiles)
        elif isinstance(move, Withdrawal):
            board = _withdrawn(steps, entry).board
        totals = step.totals_after
        steps.append(step)
    return Replay(ruleset, record.names, tuple(steps), board, totals, record.forfeit)


def _withdrawn(steps: list[Step], withdrawal: Entry) -> Step:
    turns = (step for step in reversed(steps) if not isinstance(step.entry.move, Adjustment))
    last = next(turns, None)
    if not last or not last.placement or last.entry.seat != withdrawal.seat:
        raise BrokenRecord(withdrawal.line, Fault.NOTHING_TO_WITHDRAW)
    return last


def _place(ruleset: Ruleset, board: Board, play: Play, line: int) -> Placement:
    tiles = list(_new_tiles(board, play, line))
    if not 1 <= len(tiles) <= RACK_SIZE:
        raise BrokenRecord(line, Fault.TILE_COUNT, (len(tiles),))
    try:
        return place(ruleset, board, tiles)
    except (refusals.MissesStar, refusals.TooShort) as refusal:
        start = square_name(*ruleset.start, across=False)
        raise BrokenRecord(line, Fault.BAD_OPENING, (start,)) from refusal
    except refusals.NotConnected as refusal:
        raise BrokenRecord(line, Fault.NOT_CONNECTED, (play.word,)) from refusal


def _new_tiles(board: Board, play: Play, line: int) -> Iterator[Tile]:
    down, right = (0, 1) if play.across else (1, 0)
    for index, letter in enumerate(play.word):
        row, column = play.row + index * down, play.column + index * right
        square, there = square_name(row, column, across=False), board.rows[row][column]
        if board.holds_tile(row, column):
            if letter.upper() not in (PLAYED_THROUGH, there.upper()):
                raise BrokenRecord(line, Fault.SQUARE_TAKEN, (letter, square, there))
        elif letter == PLAYED_THROUGH:
            raise BrokenRecord(line, Fault.SQUARE_EMPTY, (square,))
        else:
            yield Tile(row, column, letter)


def _differences(ruleset: Ruleset, step: Step) -> Iterator[RecordDiffers]:
    entry = step.entry
    if step.placement and step.placement.score != entry.score:
        yield RecordDiffers(entry.line, Fault.OTHER_SCORE, (entry.score, step.placement.score))
    if (added := step.totals[entry.seat] + entry.score) != entry.total:
        yield RecordDiffers(entry.line, Fault.OTHER_TOTAL, (entry.total, added))
    if isinstance(entry.move, Withdrawal | Adjustment):
        return
    unlisted = without(step.spent, entry.rack)
    if len(entry.rack + unlisted) > RACK_SIZE:
        yield RecordDiffers(entry.line, Fault.NOT_ON_RACK, (unlisted, entry.rack))
    for letter, count in Counter(rack_tiles(step.board.tiles()) + entry.rack + unlisted).items():
        if count > ruleset.counts[letter]:
            yield RecordDiffers(entry.line, Fault.OTHER_TILES, (letter, ruleset.counts[letter]))
