"""How long people have for a step."""

from ordspil.backword.state import State

VOTE_SECONDS = 60.0

# The seconds for a letter in a paced game. Few guess while most of a word is hidden.
EARLY_COUNT = 6.0
LATE_COUNT = 10.0
_MOST_HIDDEN_WHEN_LATE = 3


def count(state: State) -> float | None:
    """The seconds that the step gives people once they see it. None if it has no limit."""
    contest, options = state.contest, state.options
    if contest is None or not state.people(state.waiting_for):
        return None
    if state.phase == "voting":
        return VOTE_SECONDS
    if options.seconds is not None or not options.paced:
        return options.seconds
    hidden = len(contest.laid.word) - len(contest.turned)
    return EARLY_COUNT if hidden > _MOST_HIDDEN_WHEN_LATE else LATE_COUNT


def time_limit(state: State) -> float | None:
    """The count, and for a letter the time that a page needs to get to it. None in a pause."""
    seconds = count(state)
    if seconds is None or state.paused_by is not None:
        return None
    return seconds + (state.extra_seconds if state.phase == "guessing" else 0)
