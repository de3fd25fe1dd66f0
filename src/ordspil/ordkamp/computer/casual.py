"""Let, who plays like a casual person: looks until a few words turn up, and lays the best."""

from random import Random

from ordspil.ordkamp.engine import Engine, Move
from ordspil.ordkamp.placement import runs_formed
from ordspil.ordkamp.position import Position

# The chance of seeing a play, by the length of its word. People seldom think of two-letter words.
_BY_LENGTH = {2: 0.1, 3: 0.6, 4: 1.0, 5: 1.0, 6: 0.5, 7: 0.15}
_IF_LONGER = 0.05
_FOR_EACH_CROSS_WORD = 0.3
_WITH_A_BLANK = 0.3

_MOST_GLANCES = 200
_USUAL_IDEAS = 1.25
_MOST_IDEAS = 20
_POINTS_BEHIND_UNNOTICED = 100
_POINTS_BEHIND_FOR_AN_IDEA = 10


def noticed_move(engine: Engine, position: Position, chance: Random) -> Move:
    """The highest score among the plays that it notices, or else the most visible play."""
    wanted = _ideas_wanted(position, chance)
    ideas: list[Move] = []
    overlooked: dict[Move, float] = {}
    for move in engine.random_plays(position, _MOST_GLANCES, chance):
        visibility = _visibility(position, move)
        if chance.random() >= visibility:
            overlooked[move] = visibility
            continue
        ideas.append(move)
        if len(ideas) == wanted:
            break
    if ideas:
        return max(ideas, key=lambda move: move.score)
    return max(overlooked, key=overlooked.__getitem__) if overlooked else engine.best(position)


def _ideas_wanted(position: Position, chance: Random) -> int:
    """One or two; but a person who falls well behind looks longer."""
    own, other = position.scores
    more = max(0, other - own - _POINTS_BEHIND_UNNOTICED) / _POINTS_BEHIND_FOR_AN_IDEA
    return min(_MOST_IDEAS, int(_USUAL_IDEAS + more + chance.random()))


def _visibility(position: Position, move: Move) -> float:
    word, *cross_words = runs_formed(position.ruleset, position.board, move.tiles)
    visibility = _BY_LENGTH.get(len(word), _IF_LONGER) * _FOR_EACH_CROSS_WORD ** len(cross_words)
    if any(tile.letter.islower() for tile in move.tiles):
        return visibility * _WITH_A_BLANK
    return visibility
