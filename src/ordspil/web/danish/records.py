"""What is wrong with a record that someone uploads."""

from ordspil.ordkamp.gcg import BrokenRecord, Fault, RecordDiffers
from ordspil.web.danish.wording import Wording

FAULTS = {
    Fault.NOT_A_RECORD: "Der er hverken spillere eller træk. Er det en GCG-fil?",
    Fault.STRAY_TEXT: "»{}« er hverken et træk (>) eller en note (#). Er det en GCG-fil?",
    Fault.NAMELESS_PLAYER: "Spilleren mangler et navn.",
    Fault.PLAYER_REPEATED: "»{}« gentager en spiller eller et navn.",
    Fault.UNKNOWN_PLAYER: "»{}« er ikke en af de to spillere.",
    Fault.NO_POINTS: "Trækket skal slutte med point og stilling, fx +24 130.",
    Fault.UNKNOWN_MOVE: "»{}« er ikke et træk.",
    Fault.UNKNOWN_SQUARE: "»{}« er ikke et felt på brættet.",
    Fault.UNKNOWN_TILE: "»{}« er ikke en brik.",
    Fault.LONG_RACK: "»{}« er mere end syv brikker.",
    Fault.TOO_MANY_MOVES: "Et spil kan højst have {} træk.",
    Fault.OFF_THE_BOARD: "{} når ud over brættets kant.",
    Fault.SQUARE_TAKEN: "{} lægges på {}, hvor {} allerede ligger.",
    Fault.SQUARE_EMPTY: "Ordet går gennem en brik på {}, men feltet er tomt.",
    Fault.TILE_COUNT: "Trækket lægger {} brikker, men skal lægge fra én til syv.",
    Fault.BAD_OPENING: "Det første ord skal have mindst to bogstaver og dække {}.",
    Fault.NOT_CONNECTED: "{} rører ingen brik på brættet.",
    Fault.NOTHING_TO_WITHDRAW: "Spilleren har ikke lige lagt et ord, der kan tages tilbage.",
    Fault.OTHER_SCORE: "Filen giver trækket {} point, men i Ordkamp giver det {}.",
    Fault.OTHER_TOTAL: "Stillingen står til {}, men pointene giver {} tilsammen.",
    Fault.OTHER_TILES: "Filen bruger for mange af brikken {}. Ordkamp har {}.",
    Fault.NOT_ON_RACK: "Trækket bruger {}, som ikke er blandt brikkerne {}.",
    Fault.UNKNOWN_RULE: "»{}« er ikke en regel, som denne udgave af Ordspil kender.",
    Fault.RULE_REPEATED: "Reglen »{}« står der to gange.",
    Fault.BOARD_HEIGHT: "Antallet af rækker på brættet er {}, men skal være {}.",
    Fault.BOARD_WIDTH: "Antallet af felter i brættets række {} er {}, men skal være {}.",
    Fault.UNKNOWN_BONUS: "Række {} på brættet har det ukendte felt »{}«.",
    Fault.LINE_FACTOR: "En række eller kolonne på brættet ganger et ord med mere end {}.",
    Fault.BAD_START: "»{}« er ikke en række og en kolonne, fx 7,7.",
    Fault.BAD_TILE_ENTRY: "»{}« er ikke en brik med antal og point, fx A7:1.",
    Fault.TILE_NOT_ONCE: "Brikken {} står {} gange på listen, men skal stå der én gang.",
    Fault.TILE_TOTAL: "Antallet af brikker er {}, men skal være fra {} til {}.",
    Fault.BAD_BLANKS: "Der må højst være {} blanke brikker, og de giver 0 point.",
    Fault.BAD_NUMBER: "»{}« er ikke et tal fra {} til {}.",
    Fault.BAD_SWITCH: "»{}« er hverken on eller off.",
}


def _cause(record: BrokenRecord) -> str:
    return FAULTS[record.fault].format(*record.values)


WORDING: Wording = {
    BrokenRecord: lambda record: f"Der er en fejl i linje {record.line}: {_cause(record)}",
    RecordDiffers: lambda record: (
        f"Linje {record.line} passer ikke til Ordkamps regler: {_cause(record)}"
    ),
}
