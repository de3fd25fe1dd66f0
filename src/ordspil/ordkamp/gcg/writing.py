"""A game as GCG."""

import re
from collections.abc import Iterator, Sequence

from ordspil.ordkamp.events import Ended, Event, Exchanged, Passed, Played
from ordspil.ordkamp.gcg.record import FORFEITS, RULE_HEADER, printable
from ordspil.ordkamp.notation import write_move
from ordspil.ordkamp.ruleset import in_order
from ordspil.ordkamp.ruleset.stated import terms_to_state
from ordspil.ordkamp.state import State, apply, initial


def write(game: State, names: Sequence[str]) -> str:
    """The record of a game, with both racks. The two names may be any text."""
    names = [printable(name) or f"Player {seat + 1}" for seat, name in enumerate(names)]
    nicks = _nicknames(names)
    lines = ["#character-encoding UTF-8"]
    lines += [f"#player{seat + 1} {nicks[seat]} {names[seat]}" for seat in (0, 1)]
    lines += [f"{RULE_HEADER} {name} {text}" for name, text in terms_to_state(game.ruleset).items()]
    match game.ending:
        case Ended(cause="resigned" | "abandoned" as cause, seat=int(loser)):
            lines.append(f"#description {nicks[loser]} {FORFEITS[cause]}")

    before = initial(game.ruleset, game.options)
    for event in game.history:
        after = apply(before, event)
        for seat, move in _moves(before, event):
            lines.append(f">{nicks[seat]}: {move} {after.scores[seat]}")
        before = after
    return "\n".join(lines) + "\n"


def _nicknames(names: Sequence[str]) -> tuple[str, str]:
    first, second = ("_".join(re.findall(r"\w+", name)) or "Player" for name in names)
    return (f"{first}_1", f"{second}_2") if first.lower() == second.lower() else (first, second)


def _moves(before: State, event: Event) -> Iterator[tuple[int, str]]:
    """Each line that an event gives, from the rack to the score, with its seat."""
    racks = [in_order(rack) for rack in before.racks]
    match event:
        case Played(seat, tiles, score=score):
            yield seat, f"{racks[seat]} {write_move(before.board, tiles)} +{score}"
        case Exchanged(seat, returned):
            yield seat, f"{racks[seat]} -{in_order(returned)} +0"
        case Passed(seat):
            yield seat, f"{racks[seat]} - +0"
        case Ended(cause="out" | "wordless", seat=finisher, adjustments=points):
            if finisher is not None:
                yield finisher, f"({racks[1 - finisher]}) +{points[finisher]}"
            for seat in (before.to_move, 1 - before.to_move):
                if seat != finisher:
                    yield seat, f"{racks[seat]} ({racks[seat]}) -{-points[seat]}"
