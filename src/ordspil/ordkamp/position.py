"""A position as the player to move sees it: what the engine is asked about."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from ordspil.ordkamp.board import BOARD_LETTERS, EMPTY, Board, Tile, without
from ordspil.ordkamp.position_faults import BadPosition, PositionFault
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
    last_play: tuple[Tile, ...] = field(default=(), compare=False)
    """The tiles that the opponent has just laid, if that is known. They hint at what was kept."""

    def __post_init__(self) -> None:
        self._check_board()
        self._check_racks()
        self._check_tile_counts()
        if any(abs(score) > MAX_SCORE for score in self.scores):
            raise BadPosition(PositionFault.HUGE_SCORE, MAX_SCORE)
        if self.wordless < 0:
            raise BadPosition(PositionFault.NEGATIVE_WORDLESS)
        if self.wordless >= self.ruleset.wordless_turn_limit:
            raise BadPosition(PositionFault.OVER, self.wordless)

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
            raise BadPosition(PositionFault.ROW_COUNT, len(rows), SIZE)
        for number, row in enumerate(rows, 1):
            if strange := row.strip(_SQUARES):
                raise BadPosition(PositionFault.NOT_A_LETTER, number, strange[0])
            if len(row) != SIZE:
                raise BadPosition(PositionFault.ROW_WIDTH, number, len(row), SIZE)

    def _check_racks(self) -> None:
        for rack in (self.rack, self.other_rack):
            if len(rack) > RACK_SIZE:
                raise BadPosition(PositionFault.LONG_RACK, len(rack), RACK_SIZE)
            if strange := set(rack) - set(self.ruleset.counts):
                raise BadPosition(PositionFault.NOT_A_TILE, min(strange))

    def _check_tile_counts(self) -> None:
        used = Counter(self.board.rack_tiles + self.rack + self.other_rack)
        for letter, count in used.items():
            if count > (limit := self.ruleset.counts[letter]):
                if letter == BLANK:
                    raise BadPosition(PositionFault.TOO_MANY_BLANKS, count, limit)
                raise BadPosition(PositionFault.TOO_MANY, letter, count, limit)
