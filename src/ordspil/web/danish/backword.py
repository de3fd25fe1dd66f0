"""Backword's refusals."""

from ordspil.backword import refusals
from ordspil.web.danish.wording import Wording, list_of

_MOST_NAMED = 6


def _cards_not_in_hand(refusal: refusals.CardsNotInHand) -> str:
    if len(refusal.missing) > _MOST_NAMED:
        return "Du har ikke kortene til det ord."
    return f"Du mangler {list_of(refusal.missing)} for at kunne lægge det ord."


def _contradicts_cards(refusal: refusals.ContradictsCards) -> str:
    verb = "begynder med" if refusal.direction == "forward" else "ender på"
    return f"Ordet {verb} {refusal.turned}."


WORDING: Wording = {
    refusals.NoSuchYoungest: "Den yngste skal være en af spillerne ved bordet.",
    refusals.NotLetters: "Brug kun bogstaverne fra A til Å.",
    refusals.WordTooShort: "Ordet skal være på mindst to bogstaver.",
    refusals.CardsNotInHand: _cards_not_in_hand,
    refusals.AlreadyLaid: "Du har allerede lagt dit ord i denne runde.",
    refusals.NothingToGuess: "Der er ikke noget ord at gætte lige nu.",
    refusals.OwnWord: "Det er dit eget ord, så nu er det de andres tur.",
    refusals.NoTokens: "Du har brugt dine fem gæt på dette ord.",
    refusals.TooLateToGuess: "Det er for sent at gætte på dette bogstav.",
    refusals.AlreadyFinished: "Du er allerede færdig med dette bogstav.",
    refusals.WrongLength: lambda refusal: f"Ordet er på {refusal.length} bogstaver.",
    refusals.ContradictsCards: _contradicts_cards,
    refusals.AlreadyGuessed: lambda refusal: f"Der er allerede gættet på {refusal.word}.",
    refusals.NoVote: "Der er ikke noget at stemme om lige nu.",
    refusals.AlreadyVoted: "Du har allerede stemt.",
}
