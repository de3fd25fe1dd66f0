import os
import shutil
import subprocess
import sys
from dataclasses import replace
from math import inf
from pathlib import Path
from random import Random

import pytest

import ordspil
from ordspil.game import Context
from ordspil.ordkamp import computer
from ordspil.ordkamp.actions import Exchange, Play
from ordspil.ordkamp.board import without
from ordspil.ordkamp.engine import POLITE, engine_for, winning_chance
from ordspil.ordkamp.engine.simulation import racing
from ordspil.ordkamp.engine.simulation.candidates import plan_for
from ordspil.ordkamp.engine.simulation.racing import simulate
from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon, builtin
from tests.ordkamp.engine.positions import positions_of_game
from tests.support.ordkamp import across, board_with, endgame_at, game_at, with_unseen

# A search stops by itself, so this is only spent if something is wrong.
AMPLE = 120
EN = board_with(across(7, 7, "EN"))
PLAIN = {
    "squares": (("",) * 15,) * 15,
    "points": dict.fromkeys(standard().points, 0) | {"A": 10, "B": 1, "Z": 50},
}
HOOK_FOR_Z = Lexicon.of(["EN", "ENA", "ENB", "ENAZ"])


def letters_laid(level, position, words, seconds=AMPLE):
    action = computer.choose(position, level, Context(words, Random(1)), seconds)
    return "".join(tile.letter for tile in action.laid)


def gamble(lead):
    """A opens a place for Z. Seven times in eight the opponent has Z, and else it is in the bag."""
    position = with_unseen(EN, "AB", "XXXXXXXZ", **PLAIN)
    return replace(position, scores=(100 + lead, 100), wordless=4)


def block():
    return endgame_at(EN, "AB", "Z", **PLAIN)


@pytest.fixture
def position_with(monkeypatch):
    """A position from a real game, by the fewest tiles in its bag. Races in it are kept short."""

    def short_plan(bag):
        plan = plan_for(bag)
        return plan._replace(heats=tuple(heat._replace(most_rollouts=20) for heat in plan.heats))

    monkeypatch.setattr(racing, "plan_for", short_plan)
    positions = list(positions_of_game(engine_for(builtin(), standard()), 2))
    return lambda bag: next(p for p in reversed(positions) if p.bag >= bag)


def test_it_plays_safe_when_ahead_and_gambles_when_nothing_else_can_win():
    assert letters_laid("master", gamble(lead=20), HOOK_FOR_Z) == "B"
    assert letters_laid("master", gamble(lead=-60), HOOK_FOR_Z) == "A"


def test_in_the_endgame_it_blocks_where_svaer_takes_the_points():
    assert letters_laid("hard", block(), HOOK_FOR_Z) == "A"
    assert letters_laid("master", block(), HOOK_FOR_Z) == "B"


def test_it_reckons_with_a_rude_reply_though_it_would_not_lay_one():
    assert letters_laid("master", block(), Lexicon.of(HOOK_FOR_Z, rude=["ENAZ"])) == "B"


def test_with_no_time_it_plays_as_svaer():
    assert letters_laid("master", block(), HOOK_FOR_Z, seconds=0) == "A"


def test_it_lays_a_word_rather_than_let_the_opponent_end_the_game():
    words = Lexicon.of(["EN", "ENE"])
    position = with_unseen(EN, "EFFJVVY", "V" * 40)
    context = Context(words, Random(1))
    assert isinstance(computer.choose(position, "master", context, AMPLE), Exchange)
    at_risk = replace(position, wordless=4)
    assert isinstance(computer.choose(at_risk, "master", context, AMPLE), Play)


@pytest.mark.parametrize("bag", [70, 8, 1])
def test_its_move_depends_on_neither_the_other_rack_nor_the_order_of_the_bag(bag, position_with):
    position, game, actions = position_with(bag), Ordkamp(), set()
    for seed in range(3):
        hidden = "".join(Random(seed).sample(position.unseen, len(position.unseen)))
        state = game_at((position.rack, hidden[:7]), position.board, hidden[7:])
        context = Context(builtin(), Random(1))
        actions.add(game.choose(game.view(state, 0), "master", context, AMPLE))
    assert len(actions) == 1


@pytest.mark.parametrize("other_rack", ["XXXXXXX", "XXXXXXZ"])
def test_a_rack_that_is_given_away_is_not_looked_at(other_rack):
    for lead, letter in ((20, "B"), (-60, "A")):
        position = replace(gamble(lead), other_rack=other_rack)
        assert letters_laid("master", position, HOOK_FOR_Z) == letter


def test_rollouts_stop_once_the_choice_is_clear():
    position = gamble(lead=20)
    engine = engine_for(HOOK_FOR_Z, position.ruleset)
    clear = simulate(engine.variant, engine.variant, position, 1, inf)
    # Two ways to lay the same word, of which neither is better.
    words = Lexicon.of(["EN", "ENB", "BEN"])
    engine = engine_for(words, position.ruleset)
    close = simulate(
        engine.variant, engine.variant, replace(position, rack=without(position.rack, "A")), 1, inf
    )
    assert 0 < 10 * clear.rollouts < close.rollouts


def test_past_its_deadline_a_race_goes_to_the_highest_equity(position_with):
    engine, position = engine_for(builtin(), standard(), POLITE), position_with(50)
    choice = simulate(engine.variant, engine.variant, position, 1, seconds=0)
    assert (choice.move.equity, choice.rollouts) == (engine.best(position).equity, 0)


def test_a_lead_is_safer_the_fewer_tiles_are_left():
    assert winning_chance(0, 0) == 0.5
    assert winning_chance(0, 80) < 0.5 < winning_chance(60, 80) < winning_chance(60, 10) < 1


@pytest.mark.slow
def test_it_thinks_the_same_uncompiled(tmp_path):
    compiled_files = shutil.ignore_patterns("*.so", "*.pyd", "web")
    shutil.copytree(Path(ordspil.__file__).parent, tmp_path / "ordspil", ignore=compiled_files)
    script = """
from ordspil.ordkamp.engine import COMPILED
from tests.ordkamp.computer.test_master import HOOK_FOR_Z, block, gamble, letters_laid
positions = gamble(20), gamble(-60), block()
print(COMPILED, *(letters_laid("master", position, HOOK_FOR_Z) for position in positions))
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        text=True,
    )
    assert printed.split() == ["False", "B", "A", "B"]
