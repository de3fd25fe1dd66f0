"""What one seat may know. People and computers see the state only through this."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ordspil.backword.actions import Options
from ordspil.backword.clock import count
from ordspil.backword.news import News, shown
from ordspil.backword.state import TARGET, TOKENS, Contest, Phase, State


@dataclass(frozen=True, slots=True)
class WordView:
    maker: int
    length: int
    turned: str
    """The letters that are up, in reading order."""
    wrong: tuple[str, ...]
    """The wrong guesses so far."""


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    options: Options
    target: int
    round: int
    phase: Phase
    hand: Annotated[str | None, Field(exclude_if=lambda hand: hand is None)]
    """All the cards that the seat was dealt, those of its word too."""
    own_word: str | None
    lengths: tuple[int | None, ...]
    """By seat, the length of the word laid in this round."""
    word: WordView | None
    tokens: tuple[int, ...]
    guessers: tuple[int, ...]
    """The seats that may guess now."""
    count: float | None
    """The seconds that this step gives people once they see it, if it has a limit."""
    paused_by: tuple[int, ...] | None
    """The seats at the screen that has paused the game. A shared screen has none."""
    events: tuple[News, ...]


def view(state: State, seat: int | None) -> View:
    contest = state.contest
    # A computer's rude wrong guess is masked, also for a person whose seat a stand-in holds. Only a
    # computer that is about to guess sees the word, so that it does not guess it again.
    unmasked = seat in state.computers and seat in state.guessers
    hand, own = (None, None) if seat is None else (state.hands[seat], state.laid[seat])
    if seat in state.sealed and not unmasked:
        hand, own = "", None
    return View(
        seat=seat,
        options=state.options,
        target=TARGET,
        round=state.round,
        phase=state.phase,
        hand=hand,
        own_word=own.word if own else None,
        lengths=tuple(len(laid.word) if laid else None for laid in state.laid),
        word=_word(contest, unmasked=unmasked) if contest else None,
        tokens=tuple(contest.tokens(each) if contest else TOKENS for each in state.seats),
        guessers=state.guessers,
        count=count(state),
        paused_by=state.paused_by,
        events=state.news,
    )


def _word(contest: Contest, *, unmasked: bool) -> WordView:
    word = contest.laid.word
    wrong = (g.word if unmasked else shown(g) for g in contest.guesses if not g.right)
    turned = word if contest.outcome else contest.turned
    return WordView(contest.maker, len(word), turned, tuple(wrong))
