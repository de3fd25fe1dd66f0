"""What each turn of a game cost, beside the best that the player had. See docs/study.md."""

from ordspil.ordkamp.review.judging import Judge
from ordspil.ordkamp.review.options import option
from ordspil.ordkamp.review.report import Option, Rated, Reason, Review, ReviewedTurn, Verdict
from ordspil.ordkamp.review.reviewing import ENDGAME_SECONDS, deepen, review

__all__ = [
    "ENDGAME_SECONDS",
    "Judge",
    "Option",
    "Rated",
    "Reason",
    "Review",
    "ReviewedTurn",
    "Verdict",
    "deepen",
    "option",
    "review",
]
