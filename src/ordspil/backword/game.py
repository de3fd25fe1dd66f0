"""Backword as a table runs it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from ordspil.backword import computer, refusals
from ordspil.backword.actions import Action, Draft, Options, Vote, Wait
from ordspil.backword.clock import time_limit
from ordspil.backword.computer.rungs import LADDER
from ordspil.backword.events import (
    Began,
    ChangedDevice,
    Dropped,
    Event,
    Paused,
    Reconsidered,
    Rejoined,
    Resumed,
    TimeRanOut,
)
from ordspil.backword.flow import with_consequences
from ordspil.backword.index import indexes
from ordspil.backword.rules import judge, spell
from ordspil.backword.state import LAST_ROUND, State, apply, initial
from ordspil.backword.view import View, view
from ordspil.game import (
    BestWord,
    Context,
    Game,
    HintsOff,
    NoHint,
    NoPause,
    NotAWord,
    Preview,
    Refusal,
    Standing,
)
from ordspil.words import Lexicon


@dataclass(frozen=True, slots=True)
class Hint:
    word: str
    score: int


class Backword(Game[Options, State, Action, Event, View]):
    name = "backword"
    seat_counts = range(2, 6)
    ladder = LADDER
    levels = ("easy", "medium", "hard")
    seat_options = ("youngest",)
    has_shared_screen = True

    options = TypeAdapter(Options)
    actions = TypeAdapter[Action](Action)
    events = TypeAdapter[Event](Event)
    views = TypeAdapter(View)
    drafts = TypeAdapter(Draft)
    hints = TypeAdapter(Hint)

    def prepare(self, words: Lexicon) -> None:
        indexes(words)

    def initial(self, options: Options, seats: int) -> State:
        if options.youngest >= seats:
            raise refusals.NoSuchYoungest
        return initial(options, seats)

    def begin(self, state: State, computers: frozenset[int], context: Context) -> Sequence[Event]:
        return with_consequences(state, Began(tuple(sorted(computers)), LAST_ROUND), context)

    def decide(self, state: State, seat: int, action: Action, context: Context) -> Sequence[Event]:
        return with_consequences(state, judge(state, seat, action, context.words), context)

    def expire(self, state: State, context: Context) -> Sequence[Event]:
        if time_limit(state) is None:
            return ()
        return with_consequences(state, TimeRanOut(state.waiting_for), context)

    def drop(self, state: State, seat: int, context: Context) -> Sequence[Event]:
        if state.winner is not None or seat in state.computers:
            return ()
        return with_consequences(state, Dropped(seat), context)

    def rejoin(self, state: State, seat: int, context: Context) -> Sequence[Event]:
        if state.winner is not None or seat not in state.computers:
            return ()
        return with_consequences(state, Rejoined(seat), context)

    def change_device(self, state: State, seat: int) -> Sequence[Event]:
        return [ChangedDevice(seat)]

    def pause(self, state: State, seats: tuple[int, ...]) -> Sequence[Event]:
        if not state.options.paced:
            raise NoPause
        return [Paused(seats)]

    def resume(self, state: State) -> Sequence[Event]:
        return [Resumed()]

    def begin_typing(self, state: State, seat: int) -> Sequence[Event]:
        return [] if seat in state.waiting_for else [Reconsidered(seat)]

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def standing(self, state: State) -> Standing:
        if state.winner is not None:
            best = state.scores[state.winner]
            winners = tuple(seat for seat in state.seats if state.scores[seat] == best)
            return Standing(state.step, state.scores, (), over=True, winners=winners)
        paused = state.paused_by is not None
        return Standing(
            state.step,
            state.scores,
            state.waiting_for,
            time_limit=time_limit(state),
            typists=state.people(state.guessers) if state.options.paced and not paused else (),
            paused=paused,
            in_private=state.phase == "laying",
        )

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def is_communal(self, action: Action) -> bool:
        return isinstance(action, Wait | Vote)

    def preview(self, view: View, draft: Draft, words: Lexicon) -> Preview:
        if view.own_word:
            return Preview(refusal=refusals.AlreadyLaid())
        try:
            word = spell(draft.word, view.hand or "")
        except Refusal as refusal:
            return Preview(refusal=refusal)
        if view.options.spelling_help and not view.options.any_word and word not in words:
            return Preview(words=(word,), refusal=NotAWord.of([word], words))
        return Preview(len(word), (word,))

    def hint(self, view: View, words: Lexicon, levels: Sequence[str] = ()) -> Hint:
        if not view.options.hints:
            raise HintsOff
        if view.own_word:
            raise refusals.AlreadyLaid
        word = computer.hint(view.hand or "", words)
        if word is None:
            raise NoHint
        return Hint(word, len(word))

    def choose(self, view: View, level: str, context: Context, seconds: float) -> Action:
        return computer.choose(view, level, context)

    def best_word(self, state: State, seat: int) -> BestWord | None:
        return state.best_words.get(seat)
