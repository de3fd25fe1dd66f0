"""A card is a missed move that comes back, at growing intervals, until it is found without help."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal, NamedTuple

from ordspil.ids import DeviceId
from ordspil.practice.missed import CardTry, MissedMove

TRIES = 4
HINTS = 2
DAYS_BETWEEN = (1, 3, 7, 14, 30)
"""After the first showing, the second, and so on. The last goes on."""

Outcome = Literal["found", "helped", "shown"]


class CardId(NamedTuple):
    game_id: str
    turn: int


@dataclass(frozen=True, slots=True)
class Showing:
    """One time that a card is practised. Stored as JSON: a new field needs a default."""

    number: int = 1
    tries: tuple[CardTry, ...] = ()
    hints: int = 0
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """Each step gives the card unchanged if it has been taken before, or the showing is over."""

    id: CardId
    owner: DeviceId
    missed: MissedMove
    showing: Showing
    due_on: date | None
    """None once the move has been found."""
    revision: int

    def on(self, today: date) -> "Card":
        """With a new showing, if the last is over and the next is due."""
        if self.showing.outcome and self.due_on and self.due_on <= today:
            return replace(self, showing=Showing(self.showing.number + 1))
        return self

    def after_try(self, attempt: CardTry, today: date) -> "Card":
        showing = self.showing
        if showing.outcome or any(earlier.tiles == attempt.tiles for earlier in showing.tries):
            return self
        card = replace(self, showing=replace(showing, tries=(*showing.tries, attempt)))
        if attempt.nearness == 1:
            return card._ended("helped" if showing.hints else "found", today)
        return card._ended("shown", today) if len(card.showing.tries) == TRIES else card

    def with_hints(self, count: int) -> "Card":
        if self.showing.outcome or count <= self.showing.hints:
            return self
        return replace(self, showing=replace(self.showing, hints=count))

    def given_up(self, today: date) -> "Card":
        return self if self.showing.outcome else self._ended("shown", today)

    def _ended(self, outcome: Outcome, today: date) -> "Card":
        days = DAYS_BETWEEN[min(self.showing.number, len(DAYS_BETWEEN)) - 1]
        due_on = None if outcome == "found" else today + timedelta(days)
        return replace(self, showing=replace(self.showing, outcome=outcome), due_on=due_on)
