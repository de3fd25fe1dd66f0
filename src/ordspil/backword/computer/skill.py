"""What sets one computer player apart from another."""

from typing import NamedTuple

from ordspil.backword.index import Familiarity


class Skill(NamedTuple):
    lays: Familiarity
    """The least familiar words that it lays."""
    sight: float
    """The chance that it sees a given word in its hand."""
    recall: float
    """The chance that it thinks of a given common word that fits, with two cards face down."""
    compares: int = 1
    """Of the longest words that it sees, how many it compares for how well they hide."""
    plans: int = 0
    """With up to so many words that fit, it works out when a token is worth most.

    With 0, it guesses as soon as few words fit.
    """
