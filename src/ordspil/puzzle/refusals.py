"""Why a try at the puzzle is refused."""

from ordspil.game import Refusal


class PuzzleExpired(Refusal):
    """The try is at another day's puzzle."""


class PuzzleFinished(Refusal):
    """The browser has found the answer, or spent its tries."""
