"""GCG, the record of a game, a move to a line. docs/records.md lists the forms that are read."""

from ordspil.ordkamp.gcg.faults import BrokenRecord, Fault, RecordDiffers
from ordspil.ordkamp.gcg.reading import MAX_BYTES, read
from ordspil.ordkamp.gcg.replaying import Replay, Step, replay
from ordspil.ordkamp.gcg.writing import write

__all__ = [
    "MAX_BYTES",
    "BrokenRecord",
    "Fault",
    "RecordDiffers",
    "Replay",
    "Step",
    "read",
    "replay",
    "write",
]
