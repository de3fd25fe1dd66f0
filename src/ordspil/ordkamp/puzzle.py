"""A position with one move that clearly beats the rest, and the judging of tries at finding it."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from ordspil.game import NotAWord
from ordspil.ordkamp.board import EMPTY, Board, Tile
from ordspil.ordkamp.engine import ALL, COMMON, engine_for
from ordspil.ordkamp.placement import Placement, judge, place
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import BLANK, ORIGINAL_RULES, RACK_SIZE, Ruleset, standard
from ordspil.ordkamp.ruleset.stored import StoredRuleset
from ordspil.words import Lexicon
from ordspil.words.family import hides_rude_word, is_grim

MIN_SCORE = 30
MARGIN = 1.25
"""The answer scores at least so many times what any other move does."""

# By these turns the board has enough to build on, and is still easy to read on a phone.
_TURNS = slice(4, 13)
_MIN_TILES = 4
# Moves of seven tiles meet the margin most easily, so their share of puzzles is limited.
_SHARE_OF_BINGOS = 0.25
_MAX_GAMES = 5000


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Stored as JSON: a new field needs a default."""

    board: tuple[str, ...]
    rack: str
    answer: Placement
    scores: tuple[int, ...]
    """Of every legal move, the highest first."""
    rules: StoredRuleset = ORIGINAL_RULES

    def judge(self, tiles: Iterable[Tile], words: Lexicon) -> Placement:
        """Score a try or refuse it. The answer stays legal whatever has happened to the list."""
        board, tiles = Board(self.board), tuple(tiles)
        try:
            return judge(self.rules, board, self.rack, tiles, words)
        except NotAWord:
            if set(tiles) != set(self.answer.tiles):
                raise
            return self.answer

    def is_solved_by(self, move: Placement) -> bool:
        return move.score >= self.answer.score

    def rank(self, move: Placement) -> int:
        """1 for the best score. Moves with the same score share a rank."""
        return 1 + sum(score > move.score for score in self.scores)

    def shared_squares(self, move: Placement) -> int:
        """How many of the move's tiles lie on squares that the answer uses."""
        squares = {(row, column) for row, column, _ in self.answer.tiles}
        return sum((row, column) in squares for row, column, _ in move.tiles)


def compose(words: Lexicon, chance: Random, used: Container[str] = ()) -> Puzzle:
    """A puzzle from a game that the computer plays against itself with everyday words.

    The answer's main word is none of the `used` ones.
    """
    rules = standard()
    bingo = chance.random() < _SHARE_OF_BINGOS
    engine = engine_for(words, rules, ALL)
    for position in _positions(words, rules, chance):
        moves = engine.moves(position, 2, greedy=True)
        if len(moves) < 2 or moves[0].score < max(MIN_SCORE, MARGIN * moves[1].score):
            continue
        answer = place(rules, position.board, moves[0].tiles)
        is_wanted = (len(answer.tiles) == RACK_SIZE) == bingo and answer.words[0].word not in used
        if is_wanted and _is_fair(position, answer, words):
            scores = tuple(move.score for move in engine.moves(position, greedy=True) if move.tiles)
            return Puzzle(position.board.rows, position.rack, answer, scores, rules)
    raise LookupError(f"{_MAX_GAMES} games gave no puzzle: the word list has too few common words")


def _positions(words: Lexicon, rules: Ruleset, chance: Random) -> Iterator[Position]:
    seeds = (chance.getrandbits(64) for _ in range(_MAX_GAMES))
    for game in engine_for(words, rules, COMMON).self_play(seeds, with_turns=True):
        board, positions = Board(), []
        for turn in game.turns[: _TURNS.stop]:
            positions.append(Position(rules, board, turn.rack))
            board = board.with_tiles(turn.move.tiles)
        # A blank can be any of 29 letters, which makes too many moves to consider.
        yield from (position for position in positions[_TURNS] if BLANK not in position.rack)


def _is_fair(position: Position, answer: Placement, words: Lexicon) -> bool:
    rows = position.board.with_tiles(answer.tiles).rows
    columns = map("".join, zip(*rows, strict=True))
    runs = (run for line in (*rows, *columns, position.rack) for run in line.upper().split(EMPTY))
    return (
        len(answer.tiles) >= _MIN_TILES
        and all(words.is_common(formed.word) for formed in answer.words)
        and not any(is_grim(run) or hides_rude_word(words, run) for run in runs if run)
    )
