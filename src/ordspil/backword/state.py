"""All that there is to know about a game, secrets included, and whom it waits for."""

from dataclasses import dataclass
from typing import Literal

from ordspil.backword.events import Guessed, Laid, Outcome, Voted
from ordspil.backword.inputs import Options
from ordspil.backword.news import News

TOKENS = 5
TARGET = 24

Phase = Literal["laying", "guessing", "voting"]


@dataclass(frozen=True, slots=True)
class Contest:
    """One word, from its first turned card until its points are booked."""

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
    contest: Contest | None = None
    winner: int | None = None
    news: tuple[News, ...] = ()
    unshown: float = 0
    """Seconds that a page may need to show what has happened since a person last acted."""
    allowance: float = 0
    """What `unshown` was when the current card was turned."""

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
