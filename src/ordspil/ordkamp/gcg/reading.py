"""GCG as Quackle, Macondo, Woogles and people write it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from ordspil.ordkamp.board import BOARD_LETTERS, on_board
from ordspil.ordkamp.gcg.faults import BrokenRecord, Fault
from ordspil.ordkamp.gcg.record import (
    FORFEITS,
    RULE_HEADER,
    Adjustment,
    Entry,
    Exchange,
    Forfeit,
    Move,
    Pass,
    Play,
    Record,
    Withdrawal,
    printable,
)
from ordspil.ordkamp.notation import PLAYED_THROUGH
from ordspil.ordkamp.ruleset import BLANK, RACK_SIZE, SIZE
from ordspil.ordkamp.ruleset.limits import BadRules
from ordspil.ordkamp.ruleset.stated import StatedRules

MAX_BYTES = 1_000_000
MAX_MOVES = 1000

_MAX_FIELDS = 10
_MAX_NAME = 60
_MAX_QUOTED = 30
_PLAYER_PRAGMAS = ("#player1", "#player2")
_FREE_TEXT_PRAGMAS = ("#note", "#comment", "#description", "#-")
_UNKNOWN_RACK_TILE = "_"
_SCORE = re.compile(r"(?:\+|-|\+-)[0-9]{1,4}")
_TOTAL = re.compile(r"-?[0-9]{1,5}")
_SQUARE = re.compile(r"([A-Z]?)([0-9]{1,2})([A-Z]?)")
_RULE_LINE = re.compile(r"\s+".join(RULE_HEADER.split()) + r"\b\s*(\S*)\s*(.*)", re.I | re.S)
_MOVE_LINE = re.compile(r">\s*(\S+):(.*)")


def read(text: str) -> Record:
    """The players, rules and moves of a record. Raises BrokenRecord at the first broken line."""
    reader = _Reader()
    for reader.line, content in enumerate(text.split("\n"), 1):
        if content := content.strip():
            reader.take(content)
    if not reader.nicks:
        raise BrokenRecord(1, Fault.NOT_A_RECORD)
    first, second = (reader.names.get(seat, "") for seat in (0, 1))
    return Record((first, second), tuple(reader.entries), reader.rules.ruleset, reader.forfeit)


def _points_at(fields: list[str]) -> int | None:
    """Where a move's score and total are. What follows, such as cross-words, is passed over."""
    for index, (score, total) in enumerate(pairwise(fields[:_MAX_FIELDS])):
        if _SCORE.fullmatch(score) and _TOTAL.fullmatch(total):
            return index
    return None


@dataclass
class _Reader:
    line: int = 0
    nicks: dict[str, int] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    rules: StatedRules = field(default_factory=StatedRules)
    forfeit: Forfeit | None = None
    in_free_text: bool = False

    def take(self, content: str) -> None:
        if found := _RULE_LINE.fullmatch(content):
            self.in_free_text = False
            self._rule(found[1].lower(), found[2])
        elif content.startswith("#"):
            self._pragma(content)
        elif self.in_free_text and not self._ends_free_text(content):
            return
        elif found := _MOVE_LINE.fullmatch(content):
            self.in_free_text = False
            self._entry(self._seat(found[1]), found[2].split())
        else:
            is_move = content.startswith(">")
            raise self._broken(Fault.UNKNOWN_MOVE if is_move else Fault.STRAY_TEXT, content)

    def _ends_free_text(self, content: str) -> bool:
        """A line of a note may begin with > too, but not with a player, nor have points."""
        if not content.startswith(">"):
            return False
        first, *others = content[1:].split() or [""]
        return first.rstrip(":") in self.nicks or _points_at(others) is not None

    def _rule(self, name: str, text: str) -> None:
        try:
            self.rules.add(name, text)
        except BadRules as bad:
            values = (printable(each) if isinstance(each, str) else each for each in bad.values)
            raise BrokenRecord(self.line, Fault[bad.flaw.name], tuple(values)) from bad

    def _pragma(self, content: str) -> None:
        pragma, *values = content.split(maxsplit=2)
        pragma = pragma.lower()
        # A line of a note may itself begin with #.
        is_known = pragma in _PLAYER_PRAGMAS
        self.in_free_text = pragma in _FREE_TEXT_PRAGMAS or (self.in_free_text and not is_known)
        if pragma == "#description" and values:
            self._description(values[0], values[-1])
        if not is_known:
            return
        if not values:
            raise BrokenRecord(self.line, Fault.NAMELESS_PLAYER)
        seat = _PLAYER_PRAGMAS.index(pragma)
        if seat in self.names or values[0] in self.nicks:
            raise self._broken(Fault.PLAYER_REPEATED, content)
        self._add_player(seat, nick=values[0], name=values[-1])

    def _description(self, nick: str, text: str) -> None:
        for cause, wording in FORFEITS.items():
            if nick in self.nicks and printable(text) == wording:
                self.forfeit = Forfeit(cause, self.nicks[nick])

    def _add_player(self, seat: int, nick: str, name: str) -> None:
        self.nicks[nick] = seat
        self.names[seat] = printable(name[:_MAX_NAME])

    def _seat(self, nick: str) -> int:
        """A player whom no header names takes the first free seat."""
        if nick not in self.nicks:
            if len(self.names) == len(_PLAYER_PRAGMAS):
                raise self._broken(Fault.UNKNOWN_PLAYER, nick)
            self._add_player(int(0 in self.names), nick, name=nick)
        return self.nicks[nick]

    def _entry(self, seat: int, fields: list[str]) -> None:
        if len(self.entries) == MAX_MOVES:
            raise BrokenRecord(self.line, Fault.TOO_MANY_MOVES, (MAX_MOVES,))
        if (index := _points_at(fields)) is None:
            raise BrokenRecord(self.line, Fault.NO_POINTS)
        rack, move = self._rack_and_move(fields[:index])
        score, total = int(fields[index].removeprefix("+")), int(fields[index + 1])
        self.entries.append(Entry(self.line, seat, rack, move, score, total))

    def _rack_and_move(self, fields: list[str]) -> tuple[str, Move]:
        match fields:
            case [rack, square, word]:
                return self._rack(rack), self._play(square, word)
            case [square, word] if _SQUARE.fullmatch(square.upper()):
                return "", self._play(square, word)
            case [*rack, sign] if len(rack) <= 1 and (move := self._wordless(sign)):
                return self._rack("".join(rack)), move
        raise self._broken(Fault.UNKNOWN_MOVE, " ".join(fields))

    def _wordless(self, sign: str) -> Move | None:
        match sign.lower():
            case "-" | "-0":
                return Pass()
            case "--":
                return Withdrawal()
            case "(challenge)":
                return Adjustment("challenge")
            case "(time)":
                return Adjustment("time")
        if re.fullmatch(r"-[1-7]", sign):
            return Exchange(int(sign[1]), "")
        if sign.startswith("-"):
            return Exchange(len(sign) - 1, self._rack(sign[1:]))
        if sign.startswith("(") and sign.endswith(")"):
            return Adjustment("rack", self._rack(sign[1:-1]))
        return None

    def _play(self, square: str, word: str) -> Play:
        found = _SQUARE.fullmatch(square.upper())
        if not found or len(found[1] + found[3]) != 1:
            raise self._broken(Fault.UNKNOWN_SQUARE, square)
        row, column = int(found[2]) - 1, ord(found[1] + found[3]) - ord("A")
        if not on_board(row, column):
            raise self._broken(Fault.UNKNOWN_SQUARE, square)
        # Some put brackets around the tiles that were there before.
        word = word.replace("(", "").replace(")", "")
        self._check_tiles(word, also=PLAYED_THROUGH)
        across = bool(found[3])
        if (column if across else row) + len(word) > SIZE:
            raise self._broken(Fault.OFF_THE_BOARD, word)
        return Play(row, column, across, word)

    def _rack(self, text: str) -> str:
        self._check_tiles(text, also=BLANK + _UNKNOWN_RACK_TILE)
        if len(text) > RACK_SIZE:
            raise self._broken(Fault.LONG_RACK, text)
        return text.upper().replace(_UNKNOWN_RACK_TILE, "")

    def _check_tiles(self, text: str, *, also: str) -> None:
        if strange := set(text) - BOARD_LETTERS - set(also):
            raise self._broken(Fault.UNKNOWN_TILE, min(strange))

    def _broken(self, fault: Fault, text: str) -> BrokenRecord:
        quoted = printable(text[:_MAX_QUOTED]) + "…" * (len(text) > _MAX_QUOTED)
        return BrokenRecord(self.line, fault, (quoted,))
