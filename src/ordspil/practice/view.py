"""A player's cards as they may see them."""

from dataclasses import dataclass
from datetime import date

from ordspil.ordkamp.board import rack_tiles
from ordspil.ordkamp.review import Option, Reason
from ordspil.ordkamp.ruleset import Ruleset, in_order
from ordspil.practice.cards import HINTS, TRIES, Card, Outcome
from ordspil.practice.missed import CardTry


@dataclass(frozen=True, slots=True)
class CardView:
    game_id: str
    turn: int
    showing: int
    rules: Ruleset
    board: tuple[str, ...]
    rack: str
    played: Option
    target: int
    """The answer's score."""
    max_tries: int
    tries: tuple[CardTry, ...]
    max_hints: int
    hints: int
    hint_squares: tuple[tuple[int, int], ...]
    hint_letters: str
    outcome: Outcome | None
    answer: Option | None
    """None until the showing is over, like `reason`."""
    reason: Reason | None
    back_in_days: int | None
    """None while the showing lasts, and for a move that has been found."""

    @classmethod
    def of(cls, card: Card, today: date) -> "CardView":
        missed, showing = card.missed, card.showing
        position, tiles = missed.position, missed.answer.tiles
        return cls(
            game_id=card.id.game_id,
            turn=card.id.turn,
            showing=showing.number,
            rules=position.ruleset,
            board=position.board.rows,
            rack=position.rack,
            played=missed.played,
            target=missed.answer.score,
            max_tries=TRIES,
            tries=showing.tries,
            max_hints=HINTS,
            hints=showing.hints,
            hint_squares=tuple(tile[:2] for tile in tiles) if showing.hints >= 1 else (),
            hint_letters=in_order(rack_tiles(tiles)) if showing.hints >= 2 else "",
            outcome=showing.outcome,
            answer=missed.answer if showing.outcome else None,
            reason=missed.reason if showing.outcome else None,
            back_in_days=(card.due_on - today).days if showing.outcome and card.due_on else None,
        )


@dataclass(frozen=True, slots=True)
class PracticeView:
    due: int
    later: int
    """Cards that come back on a later day, the first of them in `back_in_days`."""
    back_in_days: int | None
    found: int
    games_searched: int
    games_waiting: int
    """Of the latest finished games, those that have yet to be searched for missed moves."""
    card: CardView | None
    """The next that is due."""
