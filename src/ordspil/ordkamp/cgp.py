"""CGP, a position on one line: `rows rack/rack score/score wordless-turns [option value;]…`."""

import re
from collections.abc import Iterator

from ordspil.ordkamp.board import EMPTY, Board
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.position_faults import BadPosition, PositionFault
from ordspil.ordkamp.ruleset import SIZE, Ruleset
from ordspil.ordkamp.ruleset.stated import StatedRules, rules_in_force, terms_to_state
from ordspil.textfiles import composed
from ordspil.words import normalise

MAX_LENGTH = 2000

_RULE_PREFIX = "ordspil-"
# CGP's own options, written for other programs. They are not read: every line has `bb`,
# which would then overrule a rules file.
_STANDARD_OPTIONS = {"exchange-minimum": "etl", "wordless-turn-limit": "mcnz"}


def parse(text: str, ruleset: Ruleset) -> Position:
    """The position of a line. `ruleset` is for one that states no rules. Raises BadInput."""
    if len(text) > MAX_LENGTH:
        raise BadPosition(PositionFault.LONG_LINE, MAX_LENGTH)
    fields = composed(text).split(maxsplit=4)
    if len(fields) < 4:
        raise BadPosition(PositionFault.MISSING_FIELDS)
    rows, racks, scores, wordless = fields[:4]
    board = Board(tuple(_parse_row(row, number) for number, row in enumerate(rows.split("/"), 1)))
    rack, other_rack = _pair(racks, PositionFault.UNPAIRED_RACKS)
    score, other_score = _pair(scores, PositionFault.UNPAIRED_SCORES)
    return Position(
        rules_in_force(_stated_rules("".join(fields[4:])), ruleset),
        board,
        normalise(rack),
        normalise(other_rack),
        (_number(score, PositionFault.BAD_SCORE), _number(other_score, PositionFault.BAD_SCORE)),
        _number(wordless, PositionFault.BAD_WORDLESS),
    )


def write(position: Position) -> str:
    rows = "/".join(
        re.sub(r"\.+", lambda run: str(len(run[0])), row) for row in position.board.rows
    )
    score, other_score = position.scores
    options = " ".join(f"{name} {value};" for name, value in _options(position.ruleset))
    return (
        f"{rows} {position.rack}/{position.other_rack} {score}/{other_score} {position.wordless}"
        f" {options}"
    )


def _options(ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    yield "bb", str(ruleset.bingo_bonus)
    for name, text in terms_to_state(ruleset).items():
        if name in _STANDARD_OPTIONS:
            yield _STANDARD_OPTIONS[name], text
        yield _RULE_PREFIX + name, text


def _stated_rules(options: str) -> Ruleset | None:
    rules = StatedRules()
    for found in re.finditer(rf"(?<![^\s;]){_RULE_PREFIX}([^\s;]*)([^;]*)(;?)", options):
        name, text, semicolon = found.groups()
        if not semicolon:
            raise BadPosition(PositionFault.CUT_OFF, (_RULE_PREFIX + name)[:30])
        rules.add(name, text.strip())
    return rules.ruleset


def _parse_row(row: str, number: int) -> str:
    def empty_squares(run: re.Match[str]) -> str:
        if int(run[0]) > SIZE:
            raise BadPosition(PositionFault.LONG_ROW, number, SIZE)
        return EMPTY * int(run[0])

    return re.sub(r"[0-9]+", empty_squares, row)


def _pair(field: str, fault: PositionFault) -> tuple[str, str]:
    if field.count("/") != 1:
        raise BadPosition(fault, field[:20])
    first, second = field.split("/")
    return first, second


def _number(text: str, fault: PositionFault) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise BadPosition(fault, text[:20])
    return int(text)
