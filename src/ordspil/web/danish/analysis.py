"""Why the analysis board refuses a position or a line."""

from ordspil.ordkamp import refusals
from ordspil.ordkamp.analysis.opening import ImpossiblePosition
from ordspil.ordkamp.gcg import Fault
from ordspil.ordkamp.position_faults import PositionFault
from ordspil.web.danish import records
from ordspil.web.danish.wording import Wording, counted

FAULTS = {
    PositionFault.LONG_LINE: "Teksten er for lang. En stilling fylder højst {} tegn.",
    PositionFault.MISSING_FIELDS: (
        "Det er ikke en hel stilling. Der skal stå fire ting med mellemrum imellem: brættet,"
        " brikkerne, pointene og antallet af ture uden ord."
    ),
    PositionFault.CUT_OFF: "Teksten er klippet over ved »{}«. Kopiér det hele igen.",
    PositionFault.LONG_ROW: "Række {} har mere end {} felter.",
    PositionFault.UNPAIRED_RACKS: "Der skal stå én / mellem de to spilleres brikker, ikke »{}«.",
    PositionFault.UNPAIRED_SCORES: "Der skal stå én / mellem de to spilleres point, ikke »{}«.",
    PositionFault.BAD_SCORE: "»{}« er ikke et antal point.",
    PositionFault.BAD_WORDLESS: "»{}« er ikke et antal ture uden ord.",
    PositionFault.ROW_COUNT: "Antallet af rækker på brættet er {}, men skal være {}.",
    PositionFault.ROW_WIDTH: "Antallet af felter i række {} er {}, men skal være {}.",
    PositionFault.NOT_A_LETTER: "I række {} står der »{}«, som ikke er et bogstav fra A til Å.",
    PositionFault.LONG_RACK: "En spiller har {} brikker, men man kan højst have {}.",
    PositionFault.NOT_A_TILE: "»{}« er ikke en brik. Skriv bogstaver, og ? for en blank.",
    PositionFault.TOO_MANY: "Der er for mange af brikken {}: stillingen har {}, spillet har {}.",
    PositionFault.TOO_MANY_BLANKS: (
        "Der er for mange blanke brikker: stillingen har {}, spillet har {}."
        " I CGP er et lille bogstav på brættet en blank."
    ),
    PositionFault.HUGE_SCORE: "En spiller kan højst have {} point.",
    PositionFault.NEGATIVE_WORDLESS: "Antallet af ture uden ord kan ikke være under nul.",
    PositionFault.OVER: "Spillet er slut efter {} ture uden ord.",
    PositionFault.SEVERAL: "Teksten rummer {} stillinger. Indsæt én ad gangen.",
    PositionFault.EMPTY_START: "Der skal ligge en brik på stjernen ({}), for dér begynder spillet.",
    PositionFault.LONE_TILE: "Der ligger kun én brik på brættet, men et ord har mindst to.",
    PositionFault.DETACHED: "Brikken {} på {} hænger ikke sammen med brikken på stjernen.",
    PositionFault.EMPTY_RACK: "Spilleren i tur har ingen brikker.",
    PositionFault.BLANKS_ON_RACK: "En spiller har {} blanke brikker. Analysen kan højst klare {}.",
}


def _impossible(refusal: ImpossiblePosition) -> str:
    name = refusal.fault.upper()
    if name in PositionFault.__members__:
        return FAULTS[PositionFault[name]].format(*refusal.values)
    cause = records.FAULTS[Fault[name]].format(*refusal.values)
    return f"Der er en fejl i stillingens regler: {cause}"


WORDING: Wording = {
    ImpossiblePosition: _impossible,
    refusals.CannotBeDrawn: lambda refusal: f"Brikkerne {refusal.letters} kan ikke trækkes her.",
    refusals.LineTooLong: lambda refusal: f"Du kan højst spille {refusal.limit} træk frem.",
    refusals.BagNotEmpty: lambda refusal: (
        f"Slutspillet kan først løses, når posen er tom."
        f" Der er {counted(refusal.bag, 'brik', 'brikker')} tilbage."
    ),
}
