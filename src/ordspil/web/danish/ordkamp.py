"""Ordkamp's refusals."""

from ordspil.ordkamp import refusals
from ordspil.ordkamp.ruleset import BLANK
from ordspil.web.danish.wording import Wording, counted, list_of


def _not_on_rack(refusal: refusals.NotOnRack) -> str:
    names = ["en blank brik" if letter == BLANK else letter for letter in refusal.letters]
    return f"Du mangler {list_of(names)} blandt dine brikker."


def _bag_too_small(refusal: refusals.BagTooSmall) -> str:
    minimum = counted(refusal.minimum, "brik", "brikker")
    left = f"Der er {refusal.bag} tilbage." if refusal.bag else "Den er tom."
    return f"Du kan kun bytte, når der er mindst {minimum} i posen. {left}"


WORDING: Wording = {
    refusals.NoTiles: "Vælg mindst én brik.",
    refusals.NotALetter: "En brik skal være ét af bogstaverne fra A til Å.",
    refusals.OffTheBoard: "Brikkerne skal ligge på brættet.",
    refusals.SquareTaken: "Der ligger allerede en brik på feltet.",
    refusals.NotInLine: "Brikkerne skal ligge i samme række eller kolonne.",
    refusals.GapInWord: "Der må ikke være huller i ordet.",
    refusals.MissesStar: "Det første ord skal dække stjernen.",
    refusals.TooShort: "Et ord skal have mindst to bogstaver.",
    refusals.NotConnected: "Ordet skal røre en brik på brættet.",
    refusals.NotOnRack: _not_on_rack,
    refusals.BagTooSmall: _bag_too_small,
}
