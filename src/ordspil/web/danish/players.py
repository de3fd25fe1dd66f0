"""The refusals that concern a player."""

from ordspil.players import refusals
from ordspil.web.danish.wording import Wording


def _playing_each_other(refusal: refusals.PlayingEachOther) -> str:
    games = "et spil" if refusal.games == 1 else f"{refusal.games} spil"
    return (
        f"De to profiler er modstandere i {games}, der ikke er slut. Som én spiller ville du kunne"
        f" se begge sider. Spil {'det' if refusal.games == 1 else 'dem'} færdigt, og prøv så igen."
    )


WORDING: Wording = {
    refusals.UnknownTransfer: "Linket er brugt eller udløbet. Lav et nyt på den anden enhed.",
    refusals.UnknownCode: "Koden er forkert, brugt eller udløbet. Tjek den, eller lav en ny.",
    refusals.PlayingEachOther: _playing_each_other,
    refusals.NoSuchDevice: "Den enhed hører ikke til din profil.",
    refusals.UnknownOpponent: "Den spiller er ikke længere blandt dine modstandere.",
    refusals.ChallengedTwice: "Den spiller har allerede en plads ved bordet.",
    refusals.TooManySettings: lambda refusal: (
        f"Der kan højst gemmes {refusal.limit} indstillinger."
    ),
    refusals.UnknownPushService: "Siden kan ikke sende notifikationer til denne browsers tjeneste.",
    refusals.BadPushKeys: "Browserens nøgler til notifikationer er ugyldige.",
    refusals.EmptyMessage: "Skriv en besked.",
    refusals.MessageTooLong: lambda refusal: f"En besked må højst være på {refusal.limit} tegn.",
    refusals.UnprintableMessage: "Beskeden indeholder tegn, der ikke kan vises.",
}
