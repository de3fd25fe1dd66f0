"""Every legal play, found the slow way: offering each word, everywhere, to the readable rules."""

from collections import Counter
from contextlib import suppress
from itertools import combinations

from ordspil.game import Refusal
from ordspil.ordkamp.board import EMPTY, Tile
from ordspil.ordkamp.placement import judge
from ordspil.ordkamp.ruleset import BLANK, SIZE
from ordspil.words import Lexicon

LINES = [
    *([(row, column) for column in range(SIZE)] for row in range(SIZE)),
    *([(row, column) for row in range(SIZE)] for column in range(SIZE)),
]


def brute_force(position, words):
    """The score of each play, by its tiles. Only `words` may be formed."""
    board, rack, plays = position.board, position.rack, {}
    lexicon = Lexicon.of(words)
    for line in LINES:
        letters = "".join(board.rows[row][column] for row, column in line).upper()
        to_hand = Counter(letters + rack)
        for word in words:
            if (Counter(word) - to_hand).total() > to_hand[BLANK]:
                continue
            for tiles in _ways_to_spell(word, line, letters, to_hand[BLANK]):
                with suppress(Refusal):
                    plays[tiles] = judge(position.ruleset, board, rack, tiles, lexicon).score
    return plays


def _ways_to_spell(word, line, letters, blanks):
    for start in range(SIZE - len(word) + 1):
        squares = list(zip(line[start:], letters[start:], word, strict=False))
        if any(there not in (EMPTY, letter) for _, there, letter in squares):
            continue
        new = [Tile(*square, letter) for square, there, letter in squares if there == EMPTY]
        for count in range(blanks + 1):
            for blanked in combinations(new, count):
                yield tuple(t._replace(letter=t.letter.lower()) if t in blanked else t for t in new)
