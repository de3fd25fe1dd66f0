"""Why a suggested word is refused."""

from dataclasses import dataclass

from ordspil.game import Refusal


class UnplayableWord(Refusal):
    """No tiles could spell the suggested word."""


@dataclass
class AlreadyAWord(Refusal):
    """The suggested word is in the list."""

    word: str


class SuggestionsFull(Refusal):
    """The list of suggestions has reached its limit."""
