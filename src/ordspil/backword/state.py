"""The whole state of a game, secrets included, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ordspil.backword import events
from ordspil.backword.actions import Options
from ordspil.backword.events import Event, Guessed, Laid, Outcome, Voted
from ordspil.backword.news import SECONDS_TO_SHOW, News, announce
from ordspil.game import BestWord

TOKENS = 5
TARGET = 24
LAST_ROUND = 100
"""If nobody has won by the end of it, the highest score wins."""

Phase = Literal["laying", "guessing", "voting"]

_SEAT_ACTIONS = (events.Laid, events.Guessed, events.Waited, events.Voted)


@dataclass(frozen=True, slots=True)
class Contest:
    """One word, from its first turned card until it is scored."""

    laid: Laid
    turned: str
    guesses: tuple[Guessed, ...] = ()
    finished: frozenset[int] = frozenset()
    """The seats that want no more guesses on the current letter."""
    outcome: Outcome | None = None
    """Set once the word is revealed."""
    votes: tuple[Voted, ...] | None = None
    """None unless a vote has been opened."""
    settled: bool = False

    @property
    def maker(self) -> int:
        return self.laid.seat

    @property
    def guesser(self) -> int | None:
        """The seat that named the word."""
        return self.guesses[-1].seat if self.guesses and self.guesses[-1].right else None

    @property
    def is_open(self) -> bool:
        """Whether the word can still be guessed."""
        return self.outcome is None and self.guesser is None

    def tokens(self, seat: int) -> int:
        return TOKENS - sum(guess.seat == seat for guess in self.guesses)


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    scores: tuple[int, ...]
    hands: tuple[str, ...]
    laid: tuple[Laid | None, ...]
    computers: frozenset[int] = frozenset()
    """The seats that a computer plays, stand-ins included."""
    step: int = 0
    round: int = 0
    last_round: int | None = None
    contest: Contest | None = None
    winner: int | None = None
    sealed: frozenset[int] = frozenset()
    """The seats whose word was laid before they changed device. It may now be an opponent's."""
    paused_by: tuple[int, ...] | None = None
    news: tuple[News, ...] = ()
    best_words: Mapping[int, BestWord] = field(default_factory=dict)
    """By seat. Every save asks, and a search of the news would slow a long game."""
    seconds_to_show: float = 0
    """Seconds that a page may need to show what has happened since a person last acted."""
    extra_seconds: float = 0
    """Added to the time limit: what `seconds_to_show` was when the current card was turned."""

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def phase(self) -> Phase:
        if self.contest is None:
            return "laying"
        return "guessing" if self.contest.votes is None else "voting"

    def people(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(seat for seat in seats if seat not in self.computers)

    @property
    def token_holders(self) -> tuple[int, ...]:
        """The seats with a guess left on the word in play."""
        contest = self.contest
        if contest is None or not contest.is_open:
            return ()
        return tuple(seat for seat in self.seats if seat != contest.maker and contest.tokens(seat))

    @property
    def voters(self) -> tuple[int, ...]:
        """The people, other than its maker, who have not voted on the word in play."""
        if self.contest is None:
            return ()
        done = {self.contest.maker, *(vote.seat for vote in self.contest.votes or ())}
        return self.people(tuple(seat for seat in self.seats if seat not in done))

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The people who must act, and once there are none, the computers."""
        contest = self.contest
        if contest is None:
            due = tuple(seat for seat in self.seats if self.hands[seat] and not self.laid[seat])
        elif contest.votes is None:
            due = tuple(seat for seat in self.token_holders if seat not in contest.finished)
        else:
            due = () if contest.settled else self.voters
        return self.people(due) or due

    @property
    def guessers(self) -> tuple[int, ...]:
        """The seats that may guess now. All people may, until the last of them has finished."""
        if self.phase != "guessing":
            return ()
        waiting = self.waiting_for
        return self.people(self.token_holders) if self.people(waiting) else waiting


def initial(options: Options, seats: int) -> State:
    return State(options, scores=(0,) * seats, hands=("",) * seats, laid=(None,) * seats)


def apply(state: State, event: Event) -> State:
    """The state after an event. It judges nothing, shuffles nothing and looks up no word."""
    after = _changed(state, event)
    news = announce(event, after.round)
    seconds_to_show = 0 if _was_waiting(state, event) else state.seconds_to_show
    if news is not None:
        seconds_to_show += SECONDS_TO_SHOW.get(news.type, 0)
    return replace(
        after,
        news=state.news if news is None else (*state.news, news),
        seconds_to_show=seconds_to_show,
        extra_seconds=seconds_to_show if isinstance(event, events.Turned) else state.extra_seconds,
    )


def _was_waiting(state: State, event: Event) -> bool:
    """Whether the game was waiting for a person, so that the pages have shown all before it."""
    if isinstance(event, _SEAT_ACTIONS):
        return event.seat not in state.computers
    return isinstance(event, events.TimeRanOut | events.Dropped)


def _changed(state: State, event: Event) -> State:
    match event:
        case events.Began(computers, last_round):
            return replace(state, computers=frozenset(computers), last_round=last_round)
        case events.Paused(seats):
            return replace(state, paused_by=seats)
        case events.Resumed():
            return replace(state, paused_by=None)
        case events.Dropped(seat):
            return replace(state, computers=state.computers | {seat})
        case events.Rejoined(seat):
            return replace(state, computers=state.computers - {seat})
        case events.ChangedDevice(seat):
            return replace(state, sealed=state.sealed | {seat}) if state.laid[seat] else state
        case events.Won(seat):
            return replace(state, winner=seat, paused_by=None)
        case events.Dealt(hands):
            cleared = replace(state, laid=(None,) * len(hands), contest=None, sealed=frozenset())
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
            state = replace(state, scores=_scores_after(state.scores, event))
            state = replace(state, best_words=_best_words_after(state.best_words, event))
    assert state.contest is not None
    return replace(state, contest=_contest_after(state.contest, event))


def _contest_after(contest: Contest, event: Event) -> Contest:
    match event:
        case events.Guessed():
            return replace(contest, guesses=(*contest.guesses, event))
        case events.Waited(seat):
            return replace(contest, finished=contest.finished | {seat})
        case events.Reconsidered(seat):
            return replace(contest, finished=contest.finished - {seat})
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


def _best_words_after(best: Mapping[int, BestWord], event: events.Scored) -> dict[int, BestWord]:
    after = dict(best)
    if event.verdict != "misspelt":
        gains = {event.maker: event.maker_points, event.guesser: event.guesser_points}
        for seat, points in gains.items():
            if seat is not None and (seat not in best or points > best[seat].score):
                after[seat] = BestWord(event.word, points)
    return after


def _scores_after(scores: tuple[int, ...], event: events.Scored) -> tuple[int, ...]:
    points = {event.maker: event.maker_points, event.guesser: event.guesser_points}
    return tuple(score + points.get(seat, 0) for seat, score in enumerate(scores))
