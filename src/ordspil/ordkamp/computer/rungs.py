"""Ordkamp's ladder: who sits on each rung, and how well they play.

`python benchmarks/ladder.py steps` measures the steps between the rungs.
"""

from ordspil.ladder import Animal, Ladder, Rung
from ordspil.ordkamp.computer.skill import Skill
from ordspil.ordkamp.engine import KNOWN, POLITE

_RUNGS = {
    Rung("rung-1", Animal.SNAIL, "Lægger det første lille ord, den får øje på."):
        Skill(0.001, blind_spots=1, longest=3),
    Rung("rung-2", Animal.HEDGEHOG, "Lægger korte, almindelige ord. God at begynde med.", "easy"):
        Skill(0.005, blind_spots=1, longest=4),
    Rung("rung-3", Animal.DUCKLING, "Finder et par ord og vælger det bedste af dem."):
        Skill(0.024, blind_spots=1),
    Rung("rung-4", Animal.MOUSE, "Snuser efter bonusfelter, men overser de fleste."):
        Skill(0.07, blind_spots=0.95),
    Rung("rung-5", Animal.FROG, "Springer på de gode felter, når de er lette at se."):
        Skill(0.125, blind_spots=0.7),
    Rung("rung-6", Animal.HARE, "Ser mange ord, men har tit for travlt til de lange."):
        Skill(0.21, blind_spots=0.42),
    Rung("rung-7", Animal.CAT, "Holder sig til almindelige ord, men finder gode træk.", "medium"):
        Skill(0.2, blind_spots=0.5, most_overlooked=3),
    Rung("rung-8", Animal.SQUIRREL, "Kan kun almindelige ord, men samler godt med point."):
        Skill(0.38, most_overlooked=3),
    Rung("rung-9", Animal.SEAL, "Kan også de mindre almindelige ord, men overser en del."):
        Skill(0.22, vocabulary=KNOWN, most_overlooked=3),
    Rung("rung-10", Animal.BADGER, "Graver dybt og finder tit det træk, der giver mest."):
        Skill(0.48, vocabulary=KNOWN, most_overlooked=3),
    Rung("rung-11", Animal.RAVEN, "Gemmer de gode brikker og overser ikke meget."):
        Skill(0.56, vocabulary=KNOWN, most_overlooked=3, values_leave=True),
    Rung("rung-12", Animal.FOX, "Kan alle ord, der er i brug, og overser ingenting.", "hard"):
        Skill(1, vocabulary=KNOWN, most_overlooked=0, values_leave=True),
}  # fmt: skip
_MASTER = Rung("master", Animal.OWL, "Kan hele ordlisten, tænker frem og regner slutspillet ud.")

LADDER = Ladder(*_RUNGS, _MASTER)

BASELINES = {
    "equity": Skill(1, vocabulary=POLITE, most_overlooked=0, values_leave=True),
    "greedy": Skill(1, vocabulary=POLITE, most_overlooked=0),
}
"""For measuring, with Mester's words. No table seats them."""

SKILLS = BASELINES | {
    level: skill for rung, skill in _RUNGS.items() for level in (rung.level, rung.menu_level)
}
