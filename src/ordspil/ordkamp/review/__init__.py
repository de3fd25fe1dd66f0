"""What each turn of a game cost, beside the best that the player had. See docs/records.md."""

from ordspil.ordkamp.review.judging import Judge, option
from ordspil.ordkamp.review.report import Option, Rated, Review, ReviewedTurn, Verdict
from ordspil.ordkamp.review.reviewing import ENDGAME_SECONDS, review

__all__ = [
    "ENDGAME_SECONDS",
    "Judge",
    "Option",
    "Rated",
    "Review",
    "ReviewedTurn",
    "Verdict",
    "option",
    "review",
]
