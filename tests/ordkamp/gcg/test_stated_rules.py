"""Records that state their rules."""

from dataclasses import replace

import pytest

from ordspil.ordkamp import gcg
from ordspil.ordkamp.gcg import BrokenRecord, Fault
from ordspil.ordkamp.ruleset import ORIGINAL_RULES
from ordspil.ordkamp.ruleset.terms import terms_of
from ordspil.web.danish import message_for
from tests.support.ordkamp import other_rules, random_board
from tests.support.random_games import random_game
from tests.support.records import record, replayed

BOARD, TILES = (terms_of(ORIGINAL_RULES)[name] for name in ("board", "tiles"))
NO_LETTERS = ",".join(f"{tile}0:0" for tile in ORIGINAL_RULES.counts)


def stating(*rules):
    """A record whose first rule is on line 3."""
    return record(*(f"#description ordspil-rule {rule}" for rule in rules))


@pytest.mark.parametrize("rules", [random_board(2), other_rules()], ids=["board", "everything"])
def test_a_game_is_read_back_with_its_rules_whatever_the_reader_would_assume(rules):
    *_, last = random_game(1, rules)
    game = replayed(gcg.write(last, ("Anna", "Bo")), replace(ORIGINAL_RULES, bingo_bonus=1))
    assert (game.ruleset, game.board, game.totals) == (rules, last.board, last.scores)
    assert game.first_difference() is None


def test_only_what_differs_from_the_original_rules_is_written():
    def headers(rules):
        return gcg.write(next(random_game(1, rules)), ("Anna", "Bo")).splitlines()[3:]

    assert headers(replace(ORIGINAL_RULES, name="Mine")) == []
    assert headers(replace(ORIGINAL_RULES, bingo_bonus=50)) == [
        "#description ordspil-rule bingo-bonus 50"
    ]


def test_an_ordinary_description_states_nothing():
    text = record("#description ordspil-rules are odd", "#description Ordspil: board games")
    assert replayed(text, other_rules()).ruleset == other_rules()


def test_a_rule_is_read_when_padded_or_after_a_note():
    text = record("#note a note", "that goes on", " #Description\tordspil-rule  start  1,2 \r")
    assert replayed(text).ruleset.start == (1, 2)


@pytest.mark.parametrize("rule", [f"board {BOARD}", f"tiles {TILES}"], ids=["board", "tiles"])
def test_a_rule_that_is_cut_off_anywhere_is_refused(rule):
    for length in range(len(rule)):
        with pytest.raises(BrokenRecord, match="line 3"):
            gcg.read(stating(rule[:length]))


@pytest.mark.parametrize(
    ("rule", "fault", "english", "danish"),
    [
        ("clock 5", Fault.UNKNOWN_RULE, "'clock' is not a rule", "»clock« er ikke en regel"),
        ("exchange-minimum 2", Fault.RULE_REPEATED, "given twice", "to gange"),
        (f"board {BOARD[:-16]}", Fault.BOARD_HEIGHT, "14 rows, not 15", "er 14, men skal være 15"),
        (f"board .{BOARD}", Fault.BOARD_WIDTH, "row 1 of the board has 16", "række 1 er 16"),
        (f"board x{BOARD[1:]}", Fault.UNKNOWN_BONUS, "unknown square 'x'", "ukendte felt »x«"),
        (f"board TTTTTT{BOARD[6:]}", Fault.LINE_FACTOR, "more than 256", "mere end 256"),
        ("start H8", Fault.BAD_START, "'H8' is not a row and a column", "»H8« er ikke en række"),
        ("start 7,15", Fault.BAD_NUMBER, "'15' is not a number from 0 to 14", "fra 0 til 14"),
        (f"tiles CH1:5,{TILES}", Fault.BAD_TILE_ENTRY, "'CH1:5' is not a tile", "»CH1:5«"),
        (f"tiles B{TILES[1:]}", Fault.TILE_NOT_ONCE, "A is listed 0 times", "A står 0 gange"),
        (f"tiles {NO_LETTERS}", Fault.TILE_TOTAL, "there are 0 tiles", "fra 14 til 200"),
        (f"tiles {TILES[:-3]}5:0", Fault.BAD_BLANKS, "at most 4 blanks", "højst være 4 blanke"),
        (f"tiles A7:51{TILES[4:]}", Fault.BAD_NUMBER, "from 0 to 50", "»51«"),
        ("bingo-bonus " + "9" * 5000, Fault.BAD_NUMBER, "from 0 to 500", "fra 0 til 500"),
        ("bingo-bonus \x1b[2J", Fault.BAD_NUMBER, "'[2J'", "»[2J«"),
    ],
    ids=lambda value: value[:12],
)
def test_a_broken_rule_is_refused_with_its_line_and_cause(rule, fault, english, danish):
    with pytest.raises(BrokenRecord) as refused:
        gcg.read(stating("exchange-minimum 1", rule))
    assert (refused.value.line, refused.value.fault) == (4, fault)
    assert english in str(refused.value)
    assert danish in message_for(refused.value)
