"""Reading a position as it is pasted, and refusing one that no game could reach."""

import textwrap
from dataclasses import replace
from urllib.parse import quote, urlencode

import pytest

from ordspil.ordkamp import cgp
from ordspil.ordkamp.analysis.opening import ImpossiblePosition, read_position
from ordspil.ordkamp.position_faults import PositionFault
from ordspil.ordkamp.ruleset import standard
from ordspil.web.danish import message_for
from ordspil.web.danish.analysis import FAULTS
from tests.support.analysis import line
from tests.support.ordkamp import other_rules, random_board, with_unseen

POSITION = cgp.parse(line("7BlÅ5", "AEKÆ?/T 12/-3 1"), random_board(2))

PASTED = {
    "padded": lambda text: f"\ufeff\n  {text}\u200b\r\n",
    "quoted": lambda text: f"“{text}”",
    "code": lambda text: f"```\n{text}\n```",
    "labelled": lambda text: f"Se her, tur 3: {text}",
    "command": lambda text: f"load cgp {text}",
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "real minus": lambda text: text.replace("-3", "\u22123"),
    "decomposed": lambda text: text.replace("Å", "A\u030a"),
    "lower-case racks": lambda text: text.replace("AEKÆ", "aekæ"),
    "encoded": lambda text: quote(text, safe=""),
    "link": lambda text: f"Se https://ordspil.test/analyse?{urlencode({'cgp': text, 'n': 0})} her",
    "a field to a line": lambda text: text.replace(" ", "\n"),
    "cut into lines": lambda text: "\r\n".join(textwrap.wrap(text, 23, drop_whitespace=False)),
    "wrapped by a mail program": lambda text: textwrap.fill(text, 72),
    "wrapped narrowly": lambda text: textwrap.fill(text, 31),
}


@pytest.mark.parametrize("paste", PASTED.values(), ids=PASTED)
def test_a_pasted_position_is_read_with_its_rules(paste):
    assert read_position(paste(cgp.write(POSITION))) == POSITION


def test_house_rules_are_kept():
    position = cgp.parse(line("15", "AE/ 0/0 0"), other_rules())
    assert read_position(cgp.write(position)) == position


def test_with_an_empty_bag_the_rest_of_the_other_rack_is_known():
    position = replace(with_unseen(POSITION.board, "AEIRSTN", "DEKLM"), other_rack="K")
    assert read_position(cgp.write(position)).other_rack == "DEKLM"


FOUR_BLANKS = replace(standard(), counts=standard().counts | {"?": 4})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hej", "Det er ikke en hel stilling."),
        ("15/15 A/ 0/0 0", "rækker på brættet er 2"),
        ("15/" + line(), "rækker på brættet er 16"),
        (line("7HUS4"), "felter i række 8 er 14"),
        (line(top="#14"), "I række 1 står der »#«"),
        (line("7ZZ6"), "for mange af brikken Z: stillingen har 2, spillet har 1"),
        (line("7hus5"), "for mange blanke brikker"),
        (line(rest="AEIOUNRS/ 0/0 0"), "En spiller har 8 brikker"),
        (line(rest="A/ x/0 0"), "»x« er ikke et antal point"),
        (line("HUS12"), "på stjernen (H8)"),
        (line("7H7"), "kun én brik"),
        (line(top="2OG11"), "Brikken O på C1 hænger ikke sammen"),
        (line("7HUS1OG2"), "Brikken O på L8 hænger ikke sammen"),
        (f"{line()}\n{line()}", "rummer 2 stillinger"),
        (line() + " ordspil-bingo-bonus 501;", "»501« er ikke et tal fra 0 til 500"),
        (line() + " ordspil-board ..T/..", "klippet over"),
        (cgp.write(cgp.parse(line(rest="???/ 0/0 0"), FOUR_BLANKS)), "har 3 blanke brikker"),
        ("1/" * 8000, "for lang"),
    ],
    ids=lambda value: value[-20:],
)
def test_an_impossible_position_is_refused_with_its_cause_in_danish(text, cause):
    with pytest.raises(ImpossiblePosition) as refused:
        read_position(text)
    assert cause in message_for(refused.value)


def test_every_fault_has_danish_words():
    assert set(FAULTS) == set(PositionFault)
