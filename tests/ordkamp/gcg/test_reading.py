"""The forms of GCG that other programs write, and the refusal of what is broken."""

import re

import pytest

from ordspil.ordkamp import gcg
from ordspil.ordkamp.gcg import Fault
from ordspil.ordkamp.gcg.record import Adjustment, Exchange, Pass
from ordspil.textfiles import decode
from tests.support.records import GAME, changed, first_lines, record, replayed

UNDECLARED = GAME.split("\n", 1)[1]
OPENING = ">Anna: BEGGIKS 8H KIGGES +22 22"


def after_the_opening(text):
    return changed(OPENING, f"{OPENING}\n{text}")


SAME_GAME = {
    "UTF-8 with no header": UNDECLARED.encode(),
    "Latin-1 with no header": UNDECLARED.encode("latin-1"),
    "Latin-1 with a header": changed("UTF-8", "ISO-8859-1").encode("latin-1"),
    "UTF-16": GAME.encode("utf-16"),
    "CRLF and a byte-order mark": GAME.replace("\n", "\r\n").encode("utf-8-sig"),
    "a decomposed Å": GAME.replace("Å", "A\u030a"),
    "no last newline": GAME.rstrip(),
    "no players": GAME.split("\n", 3)[3],
    "the second player first": changed(
        "1 Anna Anna\n#player2 Bo Bo", "2 Bo Bo\n#player1 Anna Anna"
    ),
    "unknown pragmas": "#lexicon X\n#id io.woogles a1\n" + after_the_opening("#rack2 ABC\n#new"),
    "a note over bare lines": after_the_opening("#note godt\nmen\n\n# 1\n> Citat: nej\n>>\nslut"),
    "a note that looks like a move": after_the_opening("#note >Bo: ABC - +0 0"),
    "padded columns": GAME.replace(" ", " \t  ").replace("\n", "  \n "),
    "no space after the colon": GAME.replace(": ", ":"),
    "lower-case squares": re.sub(r" (\d+[A-O]|[A-O]\d+) ", lambda found: found[0].lower(), GAME),
    "letters in place of dots": changed("IRRItAB..", "IRRItABEL").replace("HÆLDENE.", "HÆLDENES"),
    "letters in brackets": changed("IRRItAB..", "IRRItAB(EL)"),
    "a blank spelt out in either case": changed("H1 GADE.", "H1 GADEr"),
    "cross-words after the total": changed("+33 181", "+33 181 LÆN,EL NÆ +1 2"),
    "partial racks": changed("BEGGIKS 8H", "GIK 8H").replace("LNNOPRÆ N5", "LÆN____ N5"),
    "no racks": re.sub(r": \S+ (?=\w+ \S+ \+)", ": ", GAME),
}


def plays(game):
    return [(s.entry.seat, s.placement, s.totals_after) for s in game.steps if s.placement]


@pytest.mark.parametrize("content", SAME_GAME.values(), ids=SAME_GAME)
def test_the_same_game_is_read_in_another_form(content):
    game = replayed(decode(content if isinstance(content, bytes) else content.encode()))
    assert plays(game) == plays(replayed(GAME))
    assert (game.names, game.totals) == (("Anna", "Bo"), (343, 642))
    assert game.first_difference() is None


@pytest.mark.parametrize(
    ("line", "rack", "move", "score", "total"),
    [
        ("ABCDEF? -AB? +0 0", "ABCDEF?", Exchange(3, "AB?"), 0, 0),
        ("ABCDEFG -4 +0 0", "ABCDEFG", Exchange(4, ""), 0, 0),
        ("-4 +0 0", "", Exchange(4, ""), 0, 0),
        ("ABCDEFG - +0 0", "ABCDEFG", Pass(), 0, 0),
        ("ABC (challenge) +5 5", "ABC", Adjustment("challenge"), 5, 5),
        (" (challenge) +5 5", "", Adjustment("challenge"), 5, 5),
        ("ABC (time) -10 -10", "ABC", Adjustment("time"), -10, -10),
        ("ABC (ABC) -12 -12", "ABC", Adjustment("rack", "ABC"), -12, -12),
        ("ABC (ABC) +-12 -12", "ABC", Adjustment("rack", "ABC"), -12, -12),
    ],
)
def test_a_line_without_a_word_is_read(line, rack, move, score, total):
    (entry,) = gcg.read(record(f">Bo: {line}")).entries
    assert (entry.seat, entry.rack, entry.move) == (1, rack, move)
    assert (entry.score, entry.total) == (score, total)


def test_an_ending_that_gives_the_finisher_twice_the_rack_keeps_its_totals():
    game = replayed(first_lines(29) + "\n>Bo:  (SZ) +22 653")
    assert (game.totals, game.first_difference()) == ((354, 653), None)


def test_an_unfinished_game_has_the_totals_so_far():
    assert replayed(first_lines(6)).totals == (54, 148)
    assert replayed(first_lines(3)).totals == (0, 0)


def test_a_withdrawn_word_leaves_the_board_and_the_total():
    game = replayed(record(OPENING, ">Anna: BEGGIKS -- -22 0", ">Bo: HUS 8G HUS +8 8"))
    assert game.board.rows[7] == "......HUS......"
    assert (game.totals, game.first_difference()) == ((0, 8), None)


def test_a_flood_of_accents_is_composed_in_short_pieces():
    # All at once it would be sorted whole, in quadratic time, with the low accents first.
    text = decode(after_the_opening("#note A\u030a a" + "\u0301\u0316" * 1000).encode())
    assert "#note Å a" in text
    assert "\u0316" * 17 not in text
    assert replayed(text).totals == (343, 642)


def test_a_name_is_kept_whole_but_cannot_steer_a_terminal():
    names = gcg.read("#player1 a Åse <b>Ørn</b>\n#player2 b \x1b[2JBo\u202e").names
    assert names == ("Åse <b>Ørn</b>", "[2JBo")


@pytest.mark.parametrize(
    ("line", "fault", "cause"),
    [
        ("Bo: HUS 9H HUS +8 8", Fault.STRAY_TEXT, "'Bo: HUS 9H HUS +8 8' is neither"),
        (">Bo HUS 9H HUS +8 8", Fault.UNKNOWN_MOVE, "is not a move"),
        (">Bo: HUS (A-B) +8 8", Fault.UNKNOWN_TILE, "'-' is not a tile"),
        (">Bo: HUS HUS +8 8", Fault.UNKNOWN_MOVE, "'HUS HUS' is not a move"),
        (">Carl: HUS 9H HUS +8 8", Fault.UNKNOWN_PLAYER, "'Carl'"),
        ("#player1", Fault.NAMELESS_PLAYER, "no nickname"),
        ("#player1 Carl Carl", Fault.PLAYER_REPEATED, "repeats a player"),
        (">Bo: HUS 9H HUS +8", Fault.NO_POINTS, "its score and a total"),
        (f">Bo: HUS 9H HUS +{'9' * 5000} 8", Fault.NO_POINTS, "its score and a total"),
        (">Bo: HUS 16H HUS +8 8", Fault.UNKNOWN_SQUARE, "'16H'"),
        (">Bo: HUS 9P HUS +8 8", Fault.UNKNOWN_SQUARE, "'9P'"),
        (">Bo: HUS 9H HÜS +8 8", Fault.UNKNOWN_TILE, "'Ü'"),
        (">Bo: HUSHUSHU 9H HUS +8 8", Fault.LONG_RACK, "'HUSHUSHU'"),
        (">Bo: HUS 9N HUS +8 8", Fault.OFF_THE_BOARD, "HUS runs off"),
        (">Bo: HUS H7 HUS +8 8", Fault.SQUARE_TAKEN, "U is laid on H8, which holds K"),
        (">Bo: HUS H6 H.S +8 8", Fault.SQUARE_EMPTY, "H7, which is empty"),
        (">Bo: HUS 8H KIGGES +8 8", Fault.TILE_COUNT, "0 tiles"),
        (">Bo: HUS 9A HUSHUSHU +8 8", Fault.TILE_COUNT, "8 tiles"),
        (">Bo: HUS 1A HUS +8 8", Fault.NOT_CONNECTED, "HUS touches no tile"),
        (">Bo: HUS -- -8 -8", Fault.NOTHING_TO_WITHDRAW, "no word to withdraw"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_line_is_refused_with_its_number_and_cause(line, fault, cause):
    with pytest.raises(gcg.BrokenRecord, match=f"^line 5: .*{re.escape(cause)}") as refusal:
        replayed(record(OPENING, "", line))
    assert refusal.value.fault == fault


@pytest.mark.parametrize("line", [">Bo HUS 9H HUS", ">Carl: HUS 9H HUS +8 8"])
def test_a_note_does_not_swallow_a_broken_move(line):
    with pytest.raises(gcg.BrokenRecord, match="line 5"):
        gcg.read(record(OPENING, "#note godt", line))


@pytest.mark.parametrize(
    ("text", "line", "fault"),
    [
        ("", 1, Fault.NOT_A_RECORD),
        ("# Indkøb\n", 1, Fault.NOT_A_RECORD),
        (record(">Anna: HUS 1A HUS +8 8"), 3, Fault.BAD_OPENING),
        (record(*[">Anna: - +0 0"] * 1001), 1003, Fault.TOO_MANY_MOVES),
    ],
    ids=["empty", "no players", "off the star", "endless"],
)
def test_what_is_no_game_is_refused(text, line, fault):
    with pytest.raises(gcg.BrokenRecord) as refusal:
        replayed(text)
    assert (refusal.value.line, refusal.value.fault) == (line, fault)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("+32 54", "+33 55", "line 6: the record gives 33 points and the rules in use give 32"),
        ("+32 54", "+32 55", "line 6: the total is 55, but the scores add up to 54"),
        ("AABLPRR", "AABLPZZ", "line 6: the record has more of the tile Z than the 1 of the"),
        ("AABLPRR", "AABLRRT", "line 6: the move needs P, which the rack AABLRRT lacks"),
    ],
)
def test_the_first_line_that_does_not_fit_the_rules_is_named(old, new, message):
    assert str(replayed(changed(old, new)).first_difference()).startswith(message)
