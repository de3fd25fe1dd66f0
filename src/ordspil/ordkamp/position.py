"""A position as the player to move sees it: what the engine is asked about."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ordspil.errors import BadInput
from ordspil.ordkamp.board import BOARD_LETTERS, EMPTY, Board, without
from ordspil.ordkamp.ruleset import BLANK, RACK_SIZE, SIZE, Ruleset

MAX_SCORE = 100_000

_SQUARES = EMPTY + "".join(BOARD_LETTERS)


@dataclass(frozen=True)
class Position:
    """A position that the tiles allow. Any other raises BadInput, so compiled code can trust it."""

    ruleset: Ruleset
    board: Board
    rack: str
    other_rack: str = ""
    """What is known of the opponent's rack: often nothing."""
    scores: tuple[int, int] = (0, 0)
    """The mover's score, then the opponent's."""
    wordless: int = 0

    def __post_init__(self) -> None:
        self._check_board()
        self._check_racks()
        self._check_tile_counts()
        if any(abs(score) > MAX_SCORE for score in self.scores):
            raise BadInput(f"a score is beyond {MAX_SCORE:,}")
        if self.wordless < 0:
            raise BadInput("the count of wordless turns is negative")
        if self.wordless >= self.ruleset.wordless_turn_limit:
            raise BadInput(f"the game is over after {self.wordless} wordless turns")

    @cached_property
    def unseen(self) -> str:
        """The bag and the opponent's rack together, in order."""
        return without(self.ruleset.tiles, self.board.rack_tiles + self.rack)

    @property
    def bag(self) -> int:
        """How many tiles the bag holds, the opponent's rack being as full as it can be."""
        return max(0, len(self.unseen) - RACK_SIZE)

    def _check_board(self) -> None:
        rows = self.board.rows
        if len(rows) != SIZE:
            raise BadInput(f"the board has {len(rows)} rows, not {SIZE}")
        for number, row in enumerate(rows, 1):
            if strange := row.strip(_SQUARES):
                raise BadInput(f"row {number} holds {strange[0]!r}, which is not a letter")
            if len(row) != SIZE:
                raise BadInput(f"row {number} has {len(row)} squares, not {SIZE}")

    def _check_racks(self) -> None:
        for rack in (self.rack, self.other_rack):
            if len(rack) > RACK_SIZE:
                raise BadInput(f"a rack holds {len(rack)} tiles; the most is {RACK_SIZE}")
            if strange := set(rack) - set(self.ruleset.counts):
                raise BadInput(f"a rack holds {min(strange)!r}, which is not a tile")

    def _check_tile_counts(self) -> None:
        used = Counter(self.board.rack_tiles + self.rack + self.other_rack)
        for letter, count in used.items():
            if count > (limit := self.ruleset.counts[letter]):
                name = "the blank" if letter == BLANK else letter
                raise BadInput(f"too many of {name}: the position has {count}, the game {limit}")
