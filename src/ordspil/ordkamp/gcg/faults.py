"""What can be wrong with a record, and on which line."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ordspil.game import Refusal
from ordspil.ordkamp.ruleset.limits import Flaw


class Fault(StrEnum):
    NOT_A_RECORD = auto()
    STRAY_TEXT = auto()
    NAMELESS_PLAYER = auto()
    PLAYER_REPEATED = auto()
    UNKNOWN_PLAYER = auto()
    NO_POINTS = auto()
    UNKNOWN_MOVE = auto()
    UNKNOWN_SQUARE = auto()
    UNKNOWN_TILE = auto()
    LONG_RACK = auto()
    TOO_MANY_MOVES = auto()
    OFF_THE_BOARD = auto()
    SQUARE_TAKEN = auto()
    SQUARE_EMPTY = auto()
    TILE_COUNT = auto()
    BAD_OPENING = auto()
    NOT_CONNECTED = auto()
    NOTHING_TO_WITHDRAW = auto()
    OTHER_SCORE = auto()
    OTHER_TOTAL = auto()
    OTHER_TILES = auto()
    NOT_ON_RACK = auto()
    # One for each `Flaw` of the rules that a record states, by the same name.
    UNKNOWN_RULE = auto()
    RULE_REPEATED = auto()
    BOARD_HEIGHT = auto()
    BOARD_WIDTH = auto()
    UNKNOWN_BONUS = auto()
    LINE_FACTOR = auto()
    BAD_START = auto()
    BAD_TILE_ENTRY = auto()
    TILE_NOT_ONCE = auto()
    TILE_TOTAL = auto()
    BAD_BLANKS = auto()
    BAD_NUMBER = auto()
    BAD_SWITCH = auto()


_ENGLISH = {
    Fault.NOT_A_RECORD: "this is not a GCG record: it has neither players nor moves",
    Fault.STRAY_TEXT: "'{}' is neither a move (>) nor a header or note (#)",
    Fault.NAMELESS_PLAYER: "the player has no nickname",
    Fault.PLAYER_REPEATED: "'{}' repeats a player or a nickname",
    Fault.UNKNOWN_PLAYER: "'{}' is not one of the two players",
    Fault.NO_POINTS: "the move does not end with its score and a total, such as +24 130",
    Fault.UNKNOWN_MOVE: "'{}' is not a move",
    Fault.UNKNOWN_SQUARE: "'{}' is not a square of the board",
    Fault.UNKNOWN_TILE: "'{}' is not a tile",
    Fault.LONG_RACK: "'{}' is more than seven tiles",
    Fault.TOO_MANY_MOVES: "a record has at most {} moves",
    Fault.OFF_THE_BOARD: "{} runs off the board",
    Fault.SQUARE_TAKEN: "{} is laid on {}, which holds {}",
    Fault.SQUARE_EMPTY: "the word runs through a tile on {}, which is empty",
    Fault.TILE_COUNT: "the move lays {} tiles, not one to seven",
    Fault.BAD_OPENING: "the first word must have two letters or more and cover {}",
    Fault.NOT_CONNECTED: "{} touches no tile on the board",
    Fault.NOTHING_TO_WITHDRAW: "the player has just laid no word to withdraw",
    Fault.OTHER_SCORE: "the record gives {} points and the rules in use give {}",
    Fault.OTHER_TOTAL: "the total is {}, but the scores add up to {}",
    Fault.OTHER_TILES: "the record has more of the tile {} than the {} of the rules in use",
    Fault.NOT_ON_RACK: "the move needs {}, which the rack {} lacks",
    **{Fault[flaw.name]: flaw.value for flaw in Flaw},
}


@dataclass
class BrokenRecord(Refusal):
    """A line cannot be read, or its move cannot be made. `values` fill in the fault's wording."""

    line: int
    fault: Fault
    values: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        return f"line {self.line}: {_ENGLISH[self.fault].format(*self.values)}"


class RecordDiffers(BrokenRecord):
    """A move can be made, but its points or its tiles do not fit the rules in use."""
