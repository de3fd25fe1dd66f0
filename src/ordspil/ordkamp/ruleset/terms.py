"""A ruleset as terms: a short text with no spaces for each rule. See docs/records.md.

Logs, puzzles, GCG and CGP all hold these texts, so their form never changes.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from ordspil.ordkamp.ruleset import limits
from ordspil.ordkamp.ruleset.limits import BadRules, Flaw
from ordspil.ordkamp.ruleset.model import SIZE, TILE_ORDER, Bonus, Ruleset, Squares

_BONUSES: dict[str, Bonus] = {
    ".": "", "d": "2B", "t": "3B", "q": "4B", "D": "2O", "T": "3O", "Q": "4O",
}  # fmt: skip
_SIGNS = {bonus: sign for sign, bonus in _BONUSES.items()}
_MAX_QUOTED = 30


def terms_of(ruleset: Ruleset) -> dict[str, str]:
    """Every rule, by the name of its term."""
    tiles = (f"{tile}{ruleset.counts[tile]}:{ruleset.points[tile]}" for tile in TILE_ORDER)
    return {
        "board": "/".join("".join(_SIGNS[bonus] for bonus in row) for row in ruleset.squares),
        "start": ",".join(map(str, ruleset.start)),
        "tiles": ",".join(tiles),
        "bingo-bonus": str(ruleset.bingo_bonus),
        "exchange-minimum": str(ruleset.exchange_minimum),
        "wordless-turn-limit": str(ruleset.wordless_turn_limit),
        "letter-words": "on" if ruleset.letter_words else "off",
    }


def differing_terms(ruleset: Ruleset, other: Ruleset) -> dict[str, str]:
    """The terms of `ruleset` that `other` does not share."""
    known = terms_of(other)
    return {name: text for name, text in terms_of(ruleset).items() if text != known[name]}


def with_terms(ruleset: Ruleset, terms: Mapping[str, str]) -> Ruleset:
    """The ruleset with these rules in place of its own. Raises BadRules."""
    for name, text in terms.items():
        ruleset = _with_term(ruleset, name, text)
    return ruleset


def read_board(text: str) -> Squares:
    return limits.checked_squares(text.split("/"), _BONUSES)


def read_tiles(text: str) -> tuple[dict[str, int], dict[str, int]]:
    """Counts and points. Every tile must be listed, so that a list cut short is noticed."""
    entries = [_tile_entry(entry) for entry in text.split(",", len(TILE_ORDER))]
    listed = [tile for tile, _, _ in entries]
    for tile in TILE_ORDER:
        if (times := listed.count(tile)) != 1:
            raise BadRules(Flaw.TILE_NOT_ONCE, tile, times)
    entries.sort(key=lambda entry: TILE_ORDER.index(entry[0]))
    counts = {tile: count for tile, count, _ in entries}
    points = {tile: value for tile, _, value in entries}
    limits.check_tiles(counts, points)
    return counts, points


def _with_term(ruleset: Ruleset, name: str, text: str) -> Ruleset:
    match name:
        case "board":
            return replace(ruleset, squares=read_board(text))
        case "start":
            return replace(ruleset, start=_start(text))
        case "tiles":
            counts, points = read_tiles(text)
            return replace(ruleset, counts=counts, points=points)
        case "bingo-bonus":
            return replace(ruleset, bingo_bonus=_number(text, 0, limits.MAX_BINGO_BONUS))
        case "exchange-minimum":
            return replace(ruleset, exchange_minimum=_number(text, 1, limits.MAX_TILES))
        case "wordless-turn-limit":
            return replace(ruleset, wordless_turn_limit=_number(text, 1, limits.MAX_WORDLESS_TURNS))
        case "letter-words":
            return replace(ruleset, letter_words=_switch(text))
    raise BadRules(Flaw.UNKNOWN_RULE, name[:_MAX_QUOTED])


def _start(text: str) -> tuple[int, int]:
    if text.count(",") != 1:
        raise BadRules(Flaw.BAD_START, text[:_MAX_QUOTED])
    row, column = (_number(part, 0, SIZE - 1) for part in text.split(","))
    return row, column


def _tile_entry(text: str) -> tuple[str, int, int]:
    found = re.fullmatch(f"([{TILE_ORDER}])([0-9]+):([0-9]+)", text)
    if not found:
        raise BadRules(Flaw.BAD_TILE_ENTRY, text[:_MAX_QUOTED])
    count = _number(found[2], 0, limits.MAX_TILE_COUNT)
    return found[1], count, _number(found[3], 0, limits.MAX_TILE_POINTS)


def _switch(text: str) -> bool:
    if text not in ("on", "off"):
        raise BadRules(Flaw.BAD_SWITCH, text[:_MAX_QUOTED])
    return text == "on"


def _number(text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
        raise BadRules(Flaw.BAD_NUMBER, text[:_MAX_QUOTED], lowest, highest)
    return int(text)
