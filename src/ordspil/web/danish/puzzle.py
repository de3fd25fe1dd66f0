"""The refusals of the daily puzzle."""

from ordspil.puzzle.refusals import PuzzleExpired, PuzzleFinished
from ordspil.web.danish.wording import Wording

WORDING: Wording = {
    PuzzleExpired: "Det er blevet en ny dag, og der ligger en ny opgave klar.",
    PuzzleFinished: "Du er færdig med dagens træk. Der kommer et nyt ved midnat.",
}
