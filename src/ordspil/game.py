"""What a game must define for a table to run it.

A game is a log of events. `decide` and its siblings say what happens, with the word list and
chance at hand; `apply` folds an event into the state with neither, so an old log always loads.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter

from ordspil.ladder import Ladder
from ordspil.words import Lexicon
from ordspil.words.lexicon import WhyNot

Options = TypeVar("Options")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
View = TypeVar("View")


class Refusal(Exception):
    """Something that a player may not do. Each cause is a subclass; its fields are the details."""

    @property
    def reason(self) -> str:
        """The cause as the API names it: NotAWord is `not_a_word`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()


class GameOver(Refusal):
    """The game has ended."""


class NotYourTurn(Refusal):
    """The game asks nothing of this seat now."""


@dataclass
class NotAWord(Refusal):
    """The word list lacks these words."""

    words: tuple[str, ...]
    why_not: dict[str, WhyNot] = field(default_factory=dict)
    """For those of them that are known to be something else."""

    @classmethod
    def of(cls, words: Iterable[str], lexicon: Lexicon) -> "NotAWord":
        reasons = {word: lexicon.why_not(word) for word in words}
        return cls(tuple(reasons), {word: reason for word, reason in reasons.items() if reason})


class NoHint(Refusal):
    """There is nothing to suggest."""


class HintsOff(Refusal):
    """The table's options allow no hint."""


class NoPreview(Refusal):
    """The game judges no move before it is made."""


class NoPause(Refusal):
    """The game cannot be paused."""


class GamePaused(Refusal):
    """Nobody may act until the game is resumed."""


@dataclass(frozen=True, slots=True)
class Context:
    """What deciding needs from outside the rules."""

    words: Lexicon
    chance: Random


@dataclass(frozen=True, slots=True)
class Standing:
    """What a table needs to know of a game's state."""

    step: int
    """Rises whenever the players are asked something new. The first step is 1."""
    scores: tuple[int, ...]
    waiting_for: tuple[int, ...]
    """The seats that must act before the game goes on, computers' too."""
    over: bool = False
    winners: tuple[int, ...] = ()
    """Every seat that shares the win, so both in a draw."""
    time_limit: float | None = None
    """Seconds from the start of this step until `Game.expire` is due."""
    typists: tuple[int, ...] = ()
    """The seats whose typing holds the time limit up. With any, the step is paced."""
    paused: bool = False
    in_private: bool = False
    """Seats that share a screen must take this step one after another."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What a move would give, were it made."""

    score: int = 0
    words: tuple[str, ...] = ()
    refusal: Refusal | None = None


@dataclass(frozen=True, slots=True)
class BestWord:
    """A seat's highest-scoring word."""

    word: str
    score: int


@dataclass(frozen=True, slots=True)
class LastMove:
    """For a list of games and for an alert. Stored as JSON: a new field needs a default."""

    seat: int
    kind: Literal["play", "exchange", "pass"]
    word: str = ""
    score: int = 0


class Game(ABC, Generic[Options, State, Action, Event, View]):
    """The rules of one game. Every method is pure, and raises a `Refusal` to say no.

    A game must define what has no default here. The rest are hooks for the games that need them.
    """

    name: str
    seat_counts: range
    ladder: Ladder
    """The computer players. `choose` is given any of its `levels`."""
    levels: tuple[str, ...]
    """Those that a menu offers first, weakest first."""
    options: TypeAdapter[Options]
    actions: TypeAdapter[Action]
    events: TypeAdapter[Event]
    views: TypeAdapter[View]

    @abstractmethod
    def initial(self, options: Options, seats: int) -> State:
        """The state before the first event. Refuses options that do not fit so many seats."""

    @abstractmethod
    def begin(self, state: State, computers: frozenset[int], context: Context) -> Sequence[Event]:
        """The events that start the game, with computers in the given seats."""

    @abstractmethod
    def decide(self, state: State, seat: int, action: Action, context: Context) -> Sequence[Event]:
        """What follows from an action, up to the next point at which a seat must act."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The state after an event."""

    @abstractmethod
    def standing(self, state: State) -> Standing:
        """The step, the scores, and whom the game waits for."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """A dataclass of all that the seat may know; for None, of what lies in the open.

        Its field `events` is a tuple of what has happened in the open. It is the same for every
        seat, and only ever grows at its end, since a page is sent each event once.
        """

    @abstractmethod
    def choose(self, view: View, level: str, context: Context, seconds: float) -> Action:
        """A computer's action, for a seat that the game waits for. `seconds` binds slow levels."""

    slow_levels: frozenset[str] = frozenset()
    """The levels that think by the clock, and so never within a request."""
    patience: float = 60
    """Seconds that a table waits on a seat before another person may have it dropped."""
    invitation_options: Mapping[str, Any] = MappingProxyType({})
    """The options whose default is another when a seat is open to invitation."""
    seat_options: tuple[str, ...] = ()
    """The options whose value is a seat, which follow it when a lobby's seats close up."""
    allows_head_start: bool = False
    """Whether it can begin while a seat is open, so that an inviter may make the first move."""
    has_shared_screen: bool = False
    """Whether a browser with no seat may show the table to the room."""
    drafts: TypeAdapter[Any] = TypeAdapter(Any)
    """What `preview` takes."""
    hints: TypeAdapter[Any] | None = None
    """What `hint` gives."""

    @property
    def stand_in_level(self) -> str:
        """The computer that plays for a person who is gone."""
        return self.levels[(len(self.levels) - 1) // 2]

    def prepare(self, words: Lexicon) -> None:
        """Build or load what the computers need, so that no player waits for it."""

    def set_up(self, state: State, context: Context) -> Sequence[Event]:
        """The events that open the log, and record the rules that the options stand for.

        They are asked for again if the options change in the lobby, and must then undo the last.
        """
        return ()

    def begin_rematch(
        self, state: State, finished: State, computers: frozenset[int], context: Context
    ) -> Sequence[Event]:
        """Like `begin`, for the game that follows a finished one."""
        return self.begin(state, computers, context)

    def expire(self, state: State, context: Context) -> Sequence[Event]:
        """What follows when the step's time limit runs out."""
        return ()

    def drop(self, state: State, seat: int, context: Context) -> Sequence[Event]:
        """What follows when a person is gone. Unless the game ends, a stand-in plays the seat."""
        return ()

    def rejoin(self, state: State, seat: int, context: Context) -> Sequence[Event]:
        """What follows when a dropped person takes the seat back."""
        return ()

    def change_device(self, state: State, seat: int) -> Sequence[Event]:
        """What follows when a dropped person's seat goes to a browser that has not held it."""
        return ()

    def pause(self, state: State, seats: tuple[int, ...]) -> Sequence[Event]:
        """What follows when these seats ask for a pause. A shared screen has none."""
        raise NoPause

    def resume(self, state: State) -> Sequence[Event]:
        """What follows when a pause is ended."""
        return ()

    def begin_typing(self, state: State, seat: int) -> Sequence[Event]:
        """What follows when one of the standing's `typists` types."""
        return ()

    def is_communal(self, action: Action) -> bool:
        """Whether a screen that holds several seats may take this action for all of them."""
        return False

    def preview(self, view: View, draft: Any, words: Lexicon) -> Preview:
        """Judge a move that a person is putting together."""
        raise NoPreview

    def hint(self, view: View, words: Lexicon, levels: Sequence[str] = ()) -> Any:
        """A polite suggestion for a person. `levels` are those of the table's computers."""
        raise NoHint

    def note_hint(self, state: State, seat: int, hint: Any) -> Sequence[Event]:
        """The events that record that a seat has seen a hint. They must not start a new step."""
        return ()

    def best_word(self, state: State, seat: int) -> BestWord | None:
        """The word that has given the seat most points so far."""
        return None

    def last_move(self, state: State) -> LastMove | None:
        """The latest turn, as all may know it."""
        return None


AnyGame = Game[Any, Any, Any, Any, Any]
