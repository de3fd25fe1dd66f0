from dataclasses import replace

import pytest

from ordspil.ordkamp import cgp
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin
from tests.ordkamp.engine.positions import positions_of_game
from tests.support.cli import ordspil


@pytest.fixture(scope="module")
def endgames():
    """The positions of a game from when its bag is empty, with both racks."""
    positions = positions_of_game(engine_for(builtin(), standard()), 5)
    return [replace(p, other_rack=p.unseen) for p in positions if not p.bag]


@pytest.fixture
def stuck(endgames, tmp_path):
    """A position, and the flag for a list with which nobody can play."""
    (tmp_path / "words.txt").write_text("qwqwq\n")
    return endgames[0], ["--words", tmp_path / "words.txt"]


def test_each_position_gets_its_spread_and_its_line(stuck):
    position, words = stuck
    swapped = replace(position, rack=position.other_rack, other_rack=position.rack, wordless=4)
    stdin = f"{cgp.write(position)}\n{cgp.write(swapped)}\n"
    spread = standard().value(position.other_rack) - standard().value(position.rack)
    a_pass = {"notation": "-", "tiles": [], "score": 0}
    assert ordspil("endgame", "-", "--json", *words, stdin=stdin).items == [
        {"spread": spread, "exact": True, "line": [a_pass] * 6},
        {"spread": -spread, "exact": True, "line": [a_pass] * 2},
    ]


def test_the_line_is_in_the_notation_of_moves(endgames):
    position = cgp.write(endgames[-1])
    (solution,) = ordspil("endgame", position, "--seconds", 120, "--json").items
    (listed,) = ordspil("moves", position, "--all", "--json").items
    assert solution["exact"]
    assert any(solution["line"][0].items() <= move.items() for move in listed["moves"])


def test_people_are_told_whether_the_answer_is_exact(endgames, stuck):
    position, words = stuck
    assert "Exact: the mover gains" in ordspil("endgame", cgp.write(position), *words).out
    assert "An estimate" in ordspil("endgame", cgp.write(endgames[0]), "--seconds", 0).out


EMPTY = "/".join(["15"] * 15)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([f"{EMPTY} HUSET/EN 0/0 0"], "empty bag, and this one holds 93"),
        ([f"{EMPTY} HUSET/ 0/0 0"], "empty bag"),
        ([f"{EMPTY} ZZ/EN 0/0 0"], "too many of Z"),
        ([f"{EMPTY} AEEENNST/EN 0/0 0"], "8 tiles"),
        ([f"{EMPTY[:-1]}4 EN/EN 0/0 0"], "14 squares"),
        ([f"{EMPTY} EN/EN 0/0 0", "--seconds", "inf"], "--seconds"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(arguments, cause):
    ordspil("endgame", *arguments).assert_refused(cause)


@pytest.mark.parametrize("missing", ["rack", "other_rack"])
def test_both_racks_must_be_given(endgames, missing):
    position = cgp.write(replace(endgames[0], **{missing: ""}))
    ordspil("endgame", position).assert_refused("an endgame needs")
