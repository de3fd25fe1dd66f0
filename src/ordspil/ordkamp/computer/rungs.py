"""Ordkamp's ladder."""

from ordspil.ladder import Animal, Ladder, Rung

LADDER = Ladder(
    Rung("rung-1", Animal.HEDGEHOG, "Lægger korte, almindelige ord. God at begynde med.", "easy"),
    Rung(
        "rung-2", Animal.CAT, "Holder sig til almindelige ord, men finder de gode træk.", "medium"
    ),
    Rung("rung-3", Animal.FOX, "Kender alle ord og gemmer de gode brikker.", "hard"),
    Rung("master", Animal.OWL, "Tænker flere træk frem og regner slutspillet ud."),
)
