"""The public side of events: what a page lists and animates."""

from dataclasses import dataclass
from typing import Literal

from ordspil.backword import events

MASK = "•"


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int
    type: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class CardsLaid:
    seat: int
    length: int
    type: Literal["lay"] = "lay"


_Open = (
    events.Turned
    | events.TimeRanOut
    | events.Revealed
    | events.VoteOpened
    | events.Voted
    | events.Scored
    | events.Dropped
    | events.Rejoined
    | events.Won
)
News = RoundBegan | CardsLaid | events.Guessed | _Open

# The most seconds that a page spends on each piece of news. The clock of the option `seconds`
# allows for them, so that it starts when the card is seen.
SECONDS_TO_SHOW = {"lay": 0.4, "turn": 1.2, "guess": 1.4, "reveal": 1.4, "score": 3.2}


def announce(event: events.Event, round_number: int) -> News | None:
    """What everybody may know of an event. One that is not named here stays secret."""
    match event:
        case events.Dealt():
            return RoundBegan(round_number)
        case events.Laid(seat, word):
            return CardsLaid(seat, len(word))
        case events.Guessed(seat, masked=masked):
            return events.Guessed(seat, shown(event), event.right, masked)
    return event if isinstance(event, _Open) else None


def shown(guess: events.Guessed) -> str:
    return MASK * len(guess.word) if guess.masked else guess.word
