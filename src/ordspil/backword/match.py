"""Whole games between computers."""

from collections.abc import Sequence
from functools import reduce
from random import Random

from ordspil.backword.actions import Options
from ordspil.backword.game import Backword
from ordspil.backword.state import TARGET
from ordspil.errors import BadInput
from ordspil.game import Context, Standing
from ordspil.words import Lexicon


def play(
    levels: Sequence[str],
    words: Lexicon,
    seed: int | str,
    options: Options | None = None,
    game: Backword | None = None,
) -> Standing:
    """One game with a level in each seat. The same seed gives the same game."""
    game, context = game or Backword(), Context(words, Random(seed))
    state = game.initial(options or Options(), len(levels))
    events = game.begin(state, frozenset(state.seats), context)
    while waiting := (state := reduce(game.apply, events, state)).waiting_for:
        seat = context.chance.choice(waiting)
        action = game.choose(game.view(state, seat), levels[seat], context, seconds=0)
        events = game.decide(state, seat, action, context)
    standing = game.standing(state)
    if max(standing.scores) < TARGET or len(standing.winners) > 1:
        raise BadInput(
            f"nobody had won after {state.round} rounds:"
            " the list has too few words that the cards can spell"
        )
    return standing
