"""Backword's ladder. `benchmarks/backword_players.py ladder` measures its steps."""

from ordspil.backword.computer.skill import Skill
from ordspil.backword.index import Familiarity
from ordspil.ladder import Animal, Ladder, Rung

LADDER = Ladder(
    Rung("rung-1", Animal.HEDGEHOG, "Lægger korte ord og gætter sent.", "easy"),
    Rung("rung-2", Animal.MOUSE, "Finder af og til et lidt længere ord."),
    Rung("rung-3", Animal.HARE, "Har travlt og overser tit det længste ord."),
    Rung("rung-4", Animal.CAT, "Lægger almindelige ord og gætter, når få ord passer.", "medium"),
    Rung("rung-5", Animal.BADGER, "Finder de lange ord og overser ikke meget."),
    Rung("rung-6", Animal.RAVEN, "Lægger også ord, som du ikke bruger hver dag."),
    Rung(
        "rung-7", Animal.FOX, "Vælger ord, der er svære at gætte, og regner på chancerne.", "hard"
    ),
    Rung("rung-8", Animal.OWL, "Kan hele ordbogen og lægger gerne de sjældneste ord."),
)

SKILLS = {
    "rung-1": Skill(Familiarity.COMMON, sight=0.033, recall=0.14),
    "rung-2": Skill(Familiarity.COMMON, sight=0.07, recall=0.22),
    "rung-3": Skill(Familiarity.COMMON, sight=0.16, recall=0.35),
    "rung-4": Skill(Familiarity.COMMON, sight=0.4, recall=0.5),
    "rung-5": Skill(Familiarity.COMMON, sight=0.85, recall=0.75),
    "rung-6": Skill(Familiarity.KNOWN, sight=0.38, recall=0.8, compares=2),
    "rung-7": Skill(Familiarity.KNOWN, sight=0.8, recall=0.95, compares=3, plans=50),
    "rung-8": Skill(Familiarity.OBSCURE, sight=1, recall=1, compares=16, plans=200),
}
