"""The refusals that both games share."""

from ordspil import game
from ordspil.tables import refusals
from ordspil.web.danish.wording import Wording


def _malformed(refusal: refusals.MalformedRequest) -> str:
    if refusal.problem == "json_invalid":
        return "Forespørgslen er ikke gyldig JSON."
    if refusal.problem == "missing":
        return f"Forespørgslen mangler feltet »{refusal.field}«."
    if refusal.problem.endswith("too_long"):
        return f"Feltet »{refusal.field}« er for langt."
    if refusal.problem in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"Feltet »{refusal.field}« findes ikke."
    return f"Feltet »{refusal.field}« har en ugyldig værdi."


def _wrong_seat_count(refusal: refusals.WrongSeatCount) -> str:
    if refusal.fewest == refusal.most:
        return f"Spillet er for {refusal.most} spillere."
    return f"Spillet er for {refusal.fewest} til {refusal.most} spillere."


WORDING: Wording = {
    game.GameOver: "Spillet er slut.",
    game.GamePaused: "Spillet er sat på pause.",
    game.NoPause: "Dette spil kan ikke sættes på pause.",
    game.NotYourTurn: "Det er ikke din tur.",
    game.NoHint: "Der er ikke noget ord at foreslå lige nu.",
    game.NoPreview: "Dette spil kan ikke prøve et træk af på forhånd.",
    game.HintsOff: "Tip er slået fra i dette spil.",
    refusals.MalformedRequest: _malformed,
    refusals.NoSuchGame: "Spillet findes ikke, eller også er du ikke med i det.",
    refusals.NotYourSeat: "Det er ikke din plads.",
    refusals.SeatNeeded: "Vælg først, hvem der spiller.",
    refusals.NoSuchSeat: "Den plads findes ikke ved bordet.",
    refusals.StaleStep: "Spillet er gået videre i mellemtiden.",
    refusals.KeyReused: "Nøglen er allerede brugt til et andet træk.",
    refusals.NotStarted: "Spillet er ikke begyndt endnu.",
    refusals.NotOver: "Spillet skal være slut først.",
    refusals.TableStarted: "Spillet er allerede begyndt, og der er ikke flere ledige pladser.",
    refusals.TableFull: "Der er ikke plads til flere ved bordet.",
    refusals.NotHost: "Det kan kun værten gøre.",
    refusals.UnknownInvite: "Der er ikke noget spil med den kode. Tjek den, og prøv igen.",
    refusals.SeatReserved: "Der er ingen ledig plads til dig ved dette bord.",
    refusals.NotAlone: "Spillet er ikke slettet, for der er kommet en med.",
    refusals.NoHeadStart: "Dette spil kan først begynde, når alle er med.",
    refusals.UnknownLevel: "Det niveau findes ikke i dette spil.",
    refusals.NoSeatHere: "Du skal selv have en plads ved bordet.",
    refusals.WrongSeatCount: _wrong_seat_count,
    refusals.EmptyName: "Skriv dit navn.",
    refusals.NameTooLong: lambda refusal: f"Navnet må højst være på {refusal.limit} tegn.",
    refusals.UnprintableName: "Navnet indeholder tegn, der ikke kan vises.",
    refusals.NameTaken: lambda refusal: (
        f"Der er allerede én, der hedder {refusal.name}. Vælg et andet navn."
    ),
    refusals.TooEarlyToDrop: "Spilleren har stadig tid tilbage.",
    refusals.NoStandIn: (
        "Du kan først invitere nogen tilbage, når computeren spiller for alle ved deres skærm."
    ),
    refusals.TooFewForRematch: "Der er ikke nok spillere tilbage til en omkamp.",
    refusals.NoSharedScreen: "Dette spil kan ikke vises på en fælles skærm.",
    refusals.OnlyAScreen: "En fælles skærm viser kun bordet. Spil med fra en telefon.",
    refusals.SeatAtScreen: (
        "Den samme browser kan ikke både spille og være fælles skærm. Brug en anden enhed."
    ),
    refusals.NoPeople: "Der skal være mindst ét menneske ved bordet.",
    refusals.TooManyScreens: lambda refusal: f"Bordet har allerede {refusal.limit} skærme.",
}
