"""The computer players. docs/computer-players.md describes each level.

The engine generates moves and values them; a level only chooses. It gets no vocabulary that holds
a rude word, and no position that shows the opponent's rack.
"""

from dataclasses import replace

from ordspil.game import Context
from ordspil.ordkamp import engine
from ordspil.ordkamp.actions import Action, Exchange, Pass, Play
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.computer import casual, master, static
from ordspil.ordkamp.computer.rungs import LADDER
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import Ruleset
from ordspil.words import Lexicon

LEVELS = (*LADDER.levels, "greedy")


def prepare(words: Lexicon, ruleset: Ruleset) -> None:
    """Build or load the engine now, so that no player waits for it."""
    for vocabulary in engine.Vocabulary:
        engine.engine_for(words, ruleset, vocabulary)


def hint(position: Position, words: Lexicon) -> tuple[Tile, ...]:
    """The best polite play, counting the tiles that it keeps. Empty if there is none."""
    play = static.best_play(engine.engine_for(words, position.ruleset, engine.POLITE), position)
    return play.tiles if play else ()


def choose(position: Position, level: str, context: Context, seconds: float) -> Action:
    """What a level does in a position. Only `master` uses the `seconds`, and never more."""
    if position.other_rack:
        position = replace(position, other_rack="")
    return as_action(_move(position, level, context, seconds))


def as_action(move: engine.Move) -> Action:
    if move.tiles:
        return Play(move.tiles)
    return Exchange(move.exchanged) if move.exchanged else Pass()


def _move(position: Position, level: str, context: Context, seconds: float) -> engine.Move:
    common = engine.engine_for(context.words, position.ruleset, engine.COMMON)
    polite = engine.engine_for(context.words, position.ruleset, engine.POLITE)
    match LADDER.rung(level).menu_level if level in LADDER.levels else level:
        case "easy":
            return casual.noticed_move(common, position, context.chance)
        case "medium":
            return static.one_of_the_best(common, position, context.chance)
        case "hard":
            return polite.best(position)
        case "greedy":
            return polite.best(position, greedy=True)
        case "master":
            return master.considered_move(position, context, seconds)
    raise ValueError(f"no level is called {level!r}")
