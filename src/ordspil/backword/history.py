"""How each event changes the state. Nothing here judges, shuffles or looks a word up."""

from dataclasses import replace

from ordspil.backword import events
from ordspil.backword.events import Event
from ordspil.backword.news import SECONDS_TO_SHOW, announce
from ordspil.backword.state import Contest, State

_ACTS = (events.Laid, events.Guessed, events.Waited, events.Voted)


def apply(state: State, event: Event) -> State:
    """The state after an event."""
    after = _changed(state, event)
    news = announce(event, after.round)
    unshown = 0 if _ends_a_pause(state, event) else state.unshown
    if news is not None:
        unshown += SECONDS_TO_SHOW.get(news.type, 0)
    return replace(
        after,
        news=state.news if news is None else (*state.news, news),
        unshown=unshown,
        allowance=unshown if isinstance(event, events.Turned) else state.allowance,
    )


def _ends_a_pause(state: State, event: Event) -> bool:
    """Whether the table stood still before the event, so that the pages have caught up."""
    if isinstance(event, _ACTS):
        return event.seat not in state.computers
    return isinstance(event, events.TimeRanOut | events.Dropped)


def _changed(state: State, event: Event) -> State:
    match event:
        case events.Began(computers):
            return replace(state, computers=frozenset(computers))
        case events.Dropped(seat):
            return replace(state, computers=state.computers | {seat})
        case events.Rejoined(seat):
            return replace(state, computers=state.computers - {seat})
        case events.Won(seat):
            return replace(state, winner=seat)
        case events.Dealt(hands):
            cleared = replace(state, laid=(None,) * len(hands), contest=None)
            return replace(cleared, hands=hands, round=state.round + 1, step=state.step + 1)
        case events.Laid(seat):
            return replace(state, laid=(*state.laid[:seat], event, *state.laid[seat + 1 :]))
        case events.Turned(maker, _, turned):
            laid, contest = state.laid[maker], state.contest
            assert laid is not None
            guesses = contest.guesses if contest and contest.maker == maker else ()
            return replace(state, contest=Contest(laid, turned, guesses), step=state.step + 1)
        case events.VoteOpened():
            state = replace(state, step=state.step + 1)
        case events.Scored():
            state = replace(state, scores=_booked(state.scores, event))
    assert state.contest is not None
    return replace(state, contest=_contested(state.contest, event))


def _contested(contest: Contest, event: Event) -> Contest:
    match event:
        case events.Guessed():
            return replace(contest, guesses=(*contest.guesses, event))
        case events.Waited(seat):
            return replace(contest, finished=contest.finished | {seat})
        case events.TimeRanOut(seats) if contest.votes is None:
            return replace(contest, finished=contest.finished.union(seats))
        case events.TimeRanOut(seats) if contest.votes is not None:
            silent = (events.Voted(seat, accept=True) for seat in seats)
            return replace(contest, votes=(*contest.votes, *silent))
        case events.Revealed(outcome=outcome):
            return replace(contest, outcome=outcome)
        case events.VoteOpened():
            return replace(contest, votes=())
        case events.Voted():
            return replace(contest, votes=(*(contest.votes or ()), event))
        case events.Scored():
            return replace(contest, settled=True)
    raise AssertionError(event)


def _booked(scores: tuple[int, ...], event: events.Scored) -> tuple[int, ...]:
    points = {event.maker: event.maker_points, event.guesser: event.guesser_points}
    return tuple(score + points.get(seat, 0) for seat, score in enumerate(scores))
