"""The refusals of the puzzles."""

from ordspil.puzzle.refusals import NoSuchPuzzle, PuzzleExpired, PuzzleFinished
from ordspil.web.danish.wording import Wording

WORDING: Wording = {
    PuzzleExpired: "Det er blevet en ny dag, og der ligger en ny opgave klar.",
    PuzzleFinished: "Du er allerede færdig med denne opgave.",
    NoSuchPuzzle: "Den opgave er her ikke. Du kan spille det seneste års opgaver.",
}
