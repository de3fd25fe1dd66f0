"""Ordkamp as a table runs it: the rules and the computer players."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Annotated

from pydantic import Field, TypeAdapter

from ordspil.game import (
    BestWord,
    Context,
    Game,
    HintsOff,
    LastMove,
    NoHint,
    Preview,
    Refusal,
    Standing,
)
from ordspil.ordkamp import computer, rules
from ordspil.ordkamp.actions import Action, Options, Play
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.computer import tip
from ordspil.ordkamp.computer.rungs import LADDER
from ordspil.ordkamp.computer.tip import Hint
from ordspil.ordkamp.events import Event, Exchanged, Passed, Played, RulesChosen, Tipped, Turn
from ordspil.ordkamp.placement import judge, place
from ordspil.ordkamp.ruleset import ORIGINAL_RULES, Ruleset, standard
from ordspil.ordkamp.ruleset.random_board import with_random_board
from ordspil.ordkamp.state import State, apply, initial
from ordspil.ordkamp.view import View, view
from ordspil.words import Lexicon

DAYS = 24 * 60 * 60


class Ordkamp(Game[Options, State, Action, Event, View]):
    name = "ordkamp"
    seat_counts = range(2, 3)
    ladder = LADDER
    levels = ("easy", "medium", "hard", "master")
    slow_levels = frozenset({"master"})
    patience = 14 * DAYS
    allows_head_start = True
    invitation_options = MappingProxyType({"hints": False})

    options = TypeAdapter(Options)
    actions = TypeAdapter[Action](Annotated[Action, Field(discriminator="type")])
    events = TypeAdapter[Event](Annotated[Event, Field(discriminator="type")])
    views = TypeAdapter(View)
    drafts = TypeAdapter(Play)
    hints = TypeAdapter(Hint)

    def __init__(self, ruleset: Ruleset | None = None) -> None:
        """`ruleset` is for new games. A stored game follows its own."""
        self.ruleset = ruleset or standard()

    def prepare(self, words: Lexicon) -> None:
        computer.prepare(words, self.ruleset)

    def initial(self, options: Options, seats: int) -> State:
        return initial(ORIGINAL_RULES, options)

    def set_up(self, state: State, context: Context) -> Sequence[Event]:
        ruleset = replace(self.ruleset, letter_words=state.options.letter_words)
        if state.options.board == "random":
            ruleset = with_random_board(ruleset, context.chance)
        return [RulesChosen(ruleset)]

    def begin(self, state: State, computers: frozenset[int], context: Context) -> Sequence[Event]:
        return [rules.deal(state, context.chance)]

    def begin_rematch(
        self, state: State, finished: State, computers: frozenset[int], context: Context
    ) -> Sequence[Event]:
        """Two people take turns to open."""
        return [rules.deal(state, context.chance, opener=0 if computers else 1 - finished.opener)]

    def decide(self, state: State, seat: int, action: Action, context: Context) -> Sequence[Event]:
        return rules.decide(state, seat, action, context)

    def drop(self, state: State, seat: int, context: Context) -> Sequence[Event]:
        return [rules.forfeit(state, seat, "abandoned")]

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event)

    def standing(self, state: State) -> Standing:
        over = state.ending is not None
        waiting_for = () if over else (state.to_move,)
        return Standing(len(state.history), state.scores, waiting_for, over, state.winners)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def preview(self, view: View, draft: Play, words: Lexicon) -> Preview:
        try:
            play = judge(view.rules, Board(view.board), view.rack or "", draft.laid, words)
        except Refusal as refusal:
            return Preview(refusal=refusal)
        return Preview(play.score, tuple(formed.word for formed in play.words))

    def hint(self, view: View, words: Lexicon, levels: Sequence[str] = ()) -> Hint:
        if not view.hints:
            raise HintsOff
        hint = tip.hint(view.position(), words, tip.vocabulary_against(levels))
        if hint is None:
            raise NoHint
        return hint

    def note_hint(self, state: State, seat: int, hint: Hint) -> Sequence[Event]:
        word = place(state.ruleset, state.board, hint.tiles).words[0].word
        turn = sum(isinstance(event, Turn) and event.seat == seat for event in state.history)
        tipped = Tipped(seat, turn, word)
        return () if tipped in state.tips else [tipped]

    def choose(self, view: View, level: str, context: Context, seconds: float) -> Action:
        return computer.choose(view.position(), level, context, seconds)

    def best_word(self, state: State, seat: int) -> BestWord | None:
        plays = [e for e in state.history if isinstance(e, Played) and e.seat == seat]
        unaided = (play for play in plays if not play.tipped)
        best = max(unaided, key=lambda play: play.score, default=None)
        return None if best is None else BestWord(best.words[0].word, best.score)

    def last_move(self, state: State) -> LastMove | None:
        for event in reversed(state.history):
            match event:
                case Played(seat, words=words, score=score):
                    return LastMove(seat, "play", words[0].word, score)
                case Exchanged(seat) | Passed(seat):
                    return LastMove(seat, event.type)
        return None
