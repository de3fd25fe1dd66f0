"""The computer players. docs/computer-players.md describes each level.

The engine generates moves and values them; a level only chooses. It gets no vocabulary that holds
a rude word, and no position that shows the opponent's rack.
"""

from dataclasses import replace

from ordspil.game import Context
from ordspil.ordkamp import engine
from ordspil.ordkamp.actions import Action, Exchange, Pass, Play
from ordspil.ordkamp.computer import master
from ordspil.ordkamp.computer.rungs import BASELINES, LADDER, SKILLS
from ordspil.ordkamp.computer.skill import noticed_move
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import Ruleset
from ordspil.words import Lexicon

LEVELS = (*LADDER.levels, *BASELINES)


def prepare(words: Lexicon, ruleset: Ruleset) -> None:
    """Build or load the engine now, so that no player waits for it."""
    for vocabulary in engine.Vocabulary:
        engine.engine_for(words, ruleset, vocabulary)


def choose(position: Position, level: str, context: Context, seconds: float) -> Action:
    """What a level does in a position. Only `master` uses the `seconds`, and never more."""
    if position.other_rack:
        position = replace(position, other_rack="")
    if level == "master":
        return as_action(master.considered_move(position, context, seconds))
    return as_action(noticed_move(SKILLS[level], position, context))


def as_action(move: engine.Move) -> Action:
    if move.tiles:
        return Play(move.tiles)
    return Exchange(move.exchanged) if move.exchanged else Pass()
