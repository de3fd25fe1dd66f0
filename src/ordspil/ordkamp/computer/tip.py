"""Tip: a good play for a person, and what is good about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Literal

from ordspil.ordkamp.board import Tile, without
from ordspil.ordkamp.computer.rungs import LADDER
from ordspil.ordkamp.engine import COMMON, KNOWN, Engine, Move, Vocabulary, engine_for
from ordspil.ordkamp.placement import runs_formed
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import RACK_SIZE
from ordspil.words import Lexicon

_POINTS_OF_A_HEAVY_TILE = 3


@dataclass(frozen=True, slots=True)
class Merit:
    """The main reason for a play. The last four kinds are of a play that scores most."""

    kind: Literal[
        "bingo",
        "goes_out",
        "keeps",
        "sheds",
        "leave",
        "word_bonus",
        "letter_bonus",
        "words",
        "score",
    ]
    letter: str = ""
    """The tile that it keeps, sheds or lays on a bonus square."""
    times: int = 0
    """What the bonus multiplies by, or how many words it forms."""


@dataclass(frozen=True, slots=True)
class Hint:
    tiles: tuple[Tile, ...]
    score: int
    merit: Merit


def vocabulary_against(levels: Sequence[str]) -> Vocabulary:
    """Known words against a computer above Mellem; common ones against the rest, and people."""
    is_strong = any(LADDER.number(level) > LADDER.number("medium") for level in levels)
    return KNOWN if is_strong else COMMON


def hint(position: Position, words: Lexicon, vocabulary: Vocabulary) -> Hint | None:
    """The best play, counting the tiles that it keeps, even where an exchange is better."""
    engine = engine_for(words, position.ruleset, vocabulary)
    plays = engine.ranked_plays(position)
    if not plays:
        return None
    play = plays[0]
    return Hint(play.tiles, play.score, _merit(engine, position, play))


def _merit(engine: Engine, position: Position, play: Move) -> Merit:
    if len(play.tiles) == RACK_SIZE:
        return Merit("bingo")
    if not play.kept and not position.bag:
        return Merit("goes_out")
    richest = engine.best(position, greedy=True)
    if richest.score > play.score:
        return _merit_of_leave(engine, position, play.kept, richest.kept)
    return _merit_of_score(position, play.tiles)


def _merit_of_leave(engine: Engine, position: Position, kept: str, instead: str) -> Merit:
    """The tile that does most to make one leave better than another."""

    def worth(letter: str) -> float:
        return engine.equity(position, 0, letter) - engine.equity(position, 0, "")

    gains = {Merit("keeps", letter): worth(letter) for letter in without(kept, instead)}
    gains |= {Merit("sheds", letter): -worth(letter) for letter in without(instead, kept)}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > 0 else Merit("leave")


def _merit_of_score(position: Position, tiles: Sequence[Tile]) -> Merit:
    rules = position.ruleset
    if (factor := prod(rules.word_factor(tile.row, tile.column) for tile in tiles)) > 1:
        return Merit("word_bonus", times=factor)
    for row, column, letter in sorted(tiles, key=lambda tile: -rules.value(tile.letter)):
        factor = rules.letter_factor(row, column)
        if factor > 1 and rules.value(letter) >= _POINTS_OF_A_HEAVY_TILE:
            return Merit("letter_bonus", letter, factor)
    formed = len(runs_formed(rules, position.board, tiles))
    return Merit("words", times=formed) if formed > 1 else Merit("score")
