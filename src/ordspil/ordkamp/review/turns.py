"""A record's lines gathered into turns, each with what its player could know."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ordspil.errors import BadInput
from ordspil.ordkamp.board import Tile, without
from ordspil.ordkamp.gcg import Replay, Step
from ordspil.ordkamp.gcg.record import Adjustment, Exchange, Withdrawal
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review.report import Extra, Outcome
from ordspil.ordkamp.ruleset import RACK_SIZE, in_order


@dataclass
class Turn:
    step: Step
    totals: tuple[int, int]
    withdrawn: bool = False
    extras: list[Extra] = field(default_factory=list)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles that stayed on the board."""
        return self.step.placement.tiles if self.step.placement and not self.withdrawn else ()


@dataclass(frozen=True, slots=True)
class Situation:
    """A position as the player to move knew it."""

    position: Position
    bag: int
    is_complete: bool
    """Whether the record gives all of the rack and the move, in a game that is still going on."""


def gather(game: Replay) -> tuple[list[Turn], list[Extra]]:
    """The turns, and what was added and taken at the end."""
    turns: list[Turn] = []
    ending: list[Extra] = []
    for step in game.steps:
        entry = step.entry
        match entry.move:
            case Withdrawal():
                turns[-1].withdrawn, turns[-1].totals = True, step.totals_after
            case Adjustment("challenge") if turns:
                turns[-1].extras.append(Extra(entry.seat, "challenge", "", entry.score))
                turns[-1].totals = step.totals_after
            case Adjustment(cause, letters):
                ending.append(Extra(entry.seat, cause, letters, entry.score))
            case _:
                turns.append(Turn(step, step.totals_after))
    return turns, ending


def situations(game: Replay, turns: list[Turn]) -> Iterator[Situation]:
    rules = game.ruleset
    held, bag, wordless = [RACK_SIZE, RACK_SIZE], len(rules.tiles) - 2 * RACK_SIZE, 0
    for turn in turns:
        step, entry = turn.step, turn.step.entry
        rack = in_order(entry.rack + without(step.spent, entry.rack))
        scores = step.totals[entry.seat], step.totals[1 - entry.seat]
        # Other programs let a game go on for longer without a word.
        wordless = min(wordless, rules.wordless_turn_limit - 1)
        position = Position(rules, step.board, rack, "", scores, wordless)
        goes_on, has_whole_rack = min(held) > 0, len(rack) == held[entry.seat]
        if goes_on and has_whole_rack and not bag:
            position = replace(position, other_rack=position.unseen)
        hides_tiles = isinstance(entry.move, Exchange) and len(step.spent) < entry.move.count
        yield Situation(position, bag, goes_on and has_whole_rack and not hides_tiles)

        drawn = min(bag, len(turn.tiles))
        bag -= drawn
        held[entry.seat] += drawn - len(turn.tiles)
        wordless = 0 if turn.tiles else wordless + 1


def outcome(game: Replay, ending: list[Extra]) -> Outcome:
    if forfeit := game.forfeit:
        return Outcome(forfeit.cause, forfeit.seat, 1 - forfeit.seat)
    # Until the racks are settled, the totals do not tell who won.
    if not any(extra.cause == "rack" for extra in ending):
        return Outcome("unfinished")
    first, second = game.totals
    return Outcome("finished", winner=None if first == second else int(second > first))


def last_position(game: Replay, turns: list[Turn], ending: list[Extra]) -> Position:
    """The board at the end, with the racks that the record's ending shows."""
    mover = 1 - turns[-1].step.entry.seat if turns else 0
    scores = game.totals[mover], game.totals[1 - mover]
    position = Position(game.ruleset, game.board, "", "", scores)
    racks = ["", ""]
    for extra in (extra for extra in ending if extra.cause == "rack"):
        # Whoever went out, with the last turn, is credited with the other's rack.
        went_out = extra.seat != mover and bool(turns and turns[-1].tiles) and extra.score >= 0
        racks[mover if went_out else extra.seat] = extra.letters
    try:
        return replace(position, rack=racks[mover], other_rack=racks[1 - mover])
    except BadInput:
        return position
