"""Why a try at the puzzle is refused."""

from ordspil.game import Refusal


class PuzzleExpired(Refusal):
    """The try is at another day's puzzle."""


class PuzzleFinished(Refusal):
    """The player has found the answer, or used all their tries."""


class NoSuchPuzzle(Refusal):
    """The archive has no such day or number. Today and later days are not in it."""
