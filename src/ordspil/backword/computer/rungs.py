"""Backword's ladder."""

from ordspil.ladder import Animal, Ladder, Rung

LADDER = Ladder(
    Rung("rung-1", Animal.HEDGEHOG, "Lægger korte ord og gætter sent.", "easy"),
    Rung(
        "rung-2", Animal.CAT, "Lægger almindelige ord og gætter, når der er få tilbage.", "medium"
    ),
    Rung(
        "rung-3", Animal.FOX, "Lægger ord, der er svære at gætte, og regner på chancerne.", "hard"
    ),
)
