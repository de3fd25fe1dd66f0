"""How every rung plays: it lays the best play that it notices, among the words that it knows."""

from dataclasses import dataclass
from random import Random

from ordspil.game import Context
from ordspil.ordkamp.engine import COMMON, Move, RankedPlays, Vocabulary, engine_for
from ordspil.ordkamp.placement import runs_formed
from ordspil.ordkamp.position import Position

# How visible a play is, by the length of its word. People seldom think of two-letter words.
_BY_LENGTH = {2: 0.1, 3: 0.6, 4: 1.0, 5: 1.0, 6: 0.5, 7: 0.15}
_IF_LONGER = 0.05
_FOR_EACH_CROSS_WORD = 0.3
_WITH_A_BLANK = 0.3
_PAST_ITS_LONGEST = 0.01

# A person who falls far behind looks longer. Nobody looks less for being ahead.
_POINTS_BEHIND_UNNOTICED = 100
_ATTENTION_FOR_A_POINT_BEHIND = 0.004


@dataclass(frozen=True, slots=True)
class Skill:
    attention: float
    """The chance of noticing a play that is in plain sight."""
    blind_spots: float = 0
    """From 0 to 1: how much harder it finds long words, cross-words and blanks."""
    vocabulary: Vocabulary = COMMON
    longest: int | None = None
    """It hardly thinks of words with more letters."""
    most_overlooked: int | None = None
    """It notices a play for certain once it has overlooked this many better ones."""
    values_leave: bool = False
    """Whether a play's worth includes the tiles that it keeps."""


def noticed_move(skill: Skill, position: Position, context: Context) -> Move:
    """One that overlooks plays exchanges or passes only when it has no word to lay."""
    engine = engine_for(context.words, position.ruleset, skill.vocabulary)
    greedy = not skill.values_leave
    if skill.most_overlooked == 0:
        return engine.best(position, greedy=greedy)
    plays = engine.ranked_plays(position, greedy=greedy)
    if not plays:
        return engine.best(position)
    own, other = position.scores
    behind = max(0, other - own - _POINTS_BEHIND_UNNOTICED)
    attention = skill.attention + behind * _ATTENTION_FOR_A_POINT_BEHIND
    while not (play := _first_noticed(skill, attention, plays, position, context.chance)):
        attention *= 2
    return play


def _first_noticed(
    skill: Skill, attention: float, plays: RankedPlays, position: Position, chance: Random
) -> Move | None:
    for rank in range(len(plays)):
        if rank == skill.most_overlooked:
            return plays[rank]
        luck = chance.random()
        # Most plays fail the first test, and so are never unpacked.
        if luck < attention and luck < attention * _visibility(skill, position, plays[rank]):
            return plays[rank]
    return None


def _visibility(skill: Skill, position: Position, play: Move) -> float:
    word, *cross_words = runs_formed(position.ruleset, position.board, play.tiles)
    visibility = _BY_LENGTH.get(len(word), _IF_LONGER) * _FOR_EACH_CROSS_WORD ** len(cross_words)
    if any(tile.letter.islower() for tile in play.tiles):
        visibility *= _WITH_A_BLANK
    if skill.longest and len(word) > skill.longest:
        visibility *= _PAST_ITS_LONGEST
    return float(visibility**skill.blind_spots)
