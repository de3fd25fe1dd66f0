"""Refusals in Danish, a module for each source of them."""

from ordspil.game import Refusal
from ordspil.web.danish import (
    analysis,
    backword,
    ordkamp,
    players,
    practice,
    puzzle,
    records,
    site,
    tables,
    words,
)
from ordspil.web.danish.wording import Wording

WORDING: Wording = {
    kind: wording
    for source in (
        analysis,
        backword,
        ordkamp,
        players,
        practice,
        puzzle,
        records,
        site,
        tables,
        words,
    )
    for kind, wording in source.WORDING.items()
}


def message_for(refusal: Refusal) -> str:
    wording = WORDING[type(refusal)]
    return wording if isinstance(wording, str) else wording(refusal)
