"""Where tiles may be laid, which words they form, and what those score.

These are the readable rules. The engine finds moves its own way, and is tested against them.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ordspil.game import NotAWord
from ordspil.ordkamp import refusals
from ordspil.ordkamp.board import BOARD_LETTERS, Board, Tile, on_board, rack_tiles, without
from ordspil.ordkamp.ruleset import RACK_SIZE, Ruleset
from ordspil.words import Lexicon
from ordspil.words.letter_words import LETTER_WORDS

Run = tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class ScoredWord:
    word: str
    score: int


@dataclass(frozen=True, slots=True)
class Placement:
    """Tiles that fit the board, in reading order, with their words, the main word first."""

    tiles: tuple[Tile, ...]
    words: tuple[ScoredWord, ...]
    score: int


def judge(
    ruleset: Ruleset, board: Board, rack: str, tiles: Iterable[Tile], words: Lexicon
) -> Placement:
    """Score a play, or refuse it by the first rule that it breaks."""
    tiles = tuple(tiles)
    _check_letters(tiles)
    check_on_rack(rack, rack_tiles(tiles))
    placement = place(ruleset, board, tiles)
    unlisted = [formed.word for formed in placement.words if formed.word not in words]
    if refused := [
        word for word in unlisted if not (ruleset.letter_words and word in LETTER_WORDS)
    ]:
        raise NotAWord.of(refused, words)
    return placement


def place(ruleset: Ruleset, board: Board, tiles: Iterable[Tile]) -> Placement:
    """Score tiles that fit the board, whatever the rack holds and whatever they spell."""
    new = tuple(sorted(tiles))
    words = tuple(
        ScoredWord(spelling(run), _score(ruleset, run, new))
        for run in runs_formed(ruleset, board, new)
    )
    bonus = ruleset.bingo_bonus if len(new) == RACK_SIZE else 0
    return Placement(new, words, sum(word.score for word in words) + bonus)


def check_on_rack(rack: str, letters: str) -> None:
    if missing := without(letters, rack):
        raise refusals.NotOnRack(missing)


def spelling(run: Run) -> str:
    return "".join([tile.letter for tile in run]).upper()


def runs_formed(ruleset: Ruleset, board: Board, new: Collection[Tile]) -> list[Run]:
    """The tiles of each word that a play forms: the main word, then the cross-words."""
    _check_letters(new)
    _check_squares(board, new)
    after = board.with_tiles(new)
    main, across = main_run(after, new)
    if not main[0] <= min(new) <= max(new) <= main[-1]:
        raise refusals.GapInWord
    runs = [main] if len(main) > 1 else []
    runs += [
        after.run_through(row, column, across=not across)
        for row, column, _ in new
        if board.has_neighbour(row, column, across=not across)
    ]

    if board.is_empty:
        if all((tile.row, tile.column) != ruleset.start for tile in new):
            raise refusals.MissesStar
        if not runs:
            raise refusals.TooShort
    elif len(main) == len(new) and len(runs) <= 1:
        raise refusals.NotConnected
    return runs


def main_run(after: Board, new: Collection[Tile]) -> tuple[Run, bool]:
    """The word along the new tiles, and whether it runs across. One tile takes its longer word."""
    row, column = min(new)[:2]
    if len(new) == 1:
        across = after.run_through(row, column, across=True)
        down = after.run_through(row, column, across=False)
        return (across, True) if len(across) >= len(down) else (down, False)
    rows, columns, _ = map(set, zip(*new, strict=True))
    if len(rows) == 1 or len(columns) == 1:
        is_across = len(rows) == 1
        return after.run_through(row, column, across=is_across), is_across
    raise refusals.NotInLine


def _check_letters(new: Collection[Tile]) -> None:
    if not new:
        raise refusals.NoTiles
    if not BOARD_LETTERS.issuperset([tile.letter for tile in new]):
        raise refusals.NotALetter


def _check_squares(board: Board, new: Collection[Tile]) -> None:
    squares = {(tile.row, tile.column) for tile in new}
    if not all(on_board(*square) for square in squares):
        raise refusals.OffTheBoard
    if len(squares) < len(new) or any(board.holds_tile(*square) for square in squares):
        raise refusals.SquareTaken


def _score(ruleset: Ruleset, run: Run, new: Collection[Tile]) -> int:
    total, factor = 0, 1
    for tile in run:
        row, column, letter = tile
        points = ruleset.points.get(letter, 0)  # A blank is in lower case, and has none.
        if tile in new and ruleset.squares[row][column]:
            points *= ruleset.letter_factor(row, column)
            factor *= ruleset.word_factor(row, column)
        total += points
    return total * factor
