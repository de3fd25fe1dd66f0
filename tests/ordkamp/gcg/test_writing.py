"""What is written is read back as the same game."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.ordkamp import gcg, rules
from ordspil.ordkamp.events import Exchanged, Played
from ordspil.ordkamp.gcg.record import Adjustment, printable
from ordspil.ordkamp.ruleset import in_order
from ordspil.ordkamp.state import apply
from ordspil.textfiles import decode
from tests.support.random_games import random_game
from tests.support.records import replayed

NAMES = ("Anna", "Bo")


@cache
def states_of(seed):
    return list(random_game(seed))


def ended_by(cause):
    games = (states_of(seed)[-1] for seed in range(100))
    return next(game for game in games if game.ending.cause == cause)


def assert_read_back(states):
    last = states[-1]
    game = replayed(gcg.write(last, NAMES))
    assert (game.board, game.totals, game.first_difference()) == (last.board, last.scores, None)
    turns = [step for step in game.steps if not isinstance(step.entry.move, Adjustment)]
    for step, event, before in zip(turns, last.history[1:-1], states[: len(turns)], strict=True):
        assert (step.entry.seat, step.entry.rack) == (
            event.seat,
            in_order(before.racks[event.seat]),
        )
        if isinstance(event, Played):
            assert (step.placement.tiles, step.entry.score) == (event.tiles, event.score)
        else:
            assert step.spent == (in_order(event.returned) if isinstance(event, Exchanged) else "")


@settings(max_examples=20)
@given(st.integers(0, 2**32), st.data())
def test_a_random_game_is_read_back_whether_it_is_played_out_or_given_up(seed, data):
    states = states_of(seed)
    assert_read_back(states)

    states = states[: data.draw(st.integers(1, len(states) - 1))]
    cause = data.draw(st.sampled_from(["resigned", "abandoned"]))
    forfeit = rules.forfeit(states[-1], data.draw(st.integers(0, 1)), cause)
    assert_read_back([*states, apply(states[-1], forfeit)])


def test_going_out_is_written_as_a_gain_and_then_a_loss():
    game = ended_by("out")
    winner, loser = game.ending.seat, 1 - game.ending.seat
    rack = in_order(game.racks[loser])
    points = game.ruleset.value(rack)
    assert gcg.write(game, NAMES).splitlines()[-2:] == [
        f">{NAMES[winner]}: ({rack}) +{points} {game.scores[winner]}",
        f">{NAMES[loser]}: {rack} ({rack}) -{points} {game.scores[loser]}",
    ]
    assert replayed(gcg.write(game, NAMES)).totals == game.scores


def test_six_wordless_turns_are_written_as_two_losses():
    game = ended_by("wordless")
    racks = [in_order(rack) for rack in game.racks]
    assert set(gcg.write(game, NAMES).splitlines()[-2:]) == {
        f">{name}: {rack} ({rack}) -{game.ruleset.value(rack)} {score}"
        for name, rack, score in zip(NAMES, racks, game.scores, strict=True)
    }
    assert replayed(gcg.write(game, NAMES)).totals == game.scores


@pytest.mark.parametrize(
    ("cause", "description"), [("resigned", "Bo resigned"), ("abandoned", "Bo did not come back")]
)
def test_a_game_that_was_given_up_says_by_whom(cause, description):
    state = states_of(0)[3]
    text = gcg.write(apply(state, rules.forfeit(state, 1, cause)), NAMES)
    assert f"\n#description {description}\n" in text


HOSTILE = ["", " ", "a", "A", "a_1", "a b", "a:", ">a: - +0 0", "#player2", "😀", "\0", "\ud800"]
hostile_names = st.sampled_from([*HOSTILE, "x\n>x: - +9 9", "x\r\u2028\x85y"]) | st.text(
    max_size=30
)


@given(hostile_names, hostile_names)
def test_no_name_breaks_the_record(first, second):
    state = states_of(0)[3]
    text = gcg.write(state, (first, second))
    plain, game = replayed(gcg.write(state, NAMES)), replayed(decode(text.encode()))
    assert len(text.splitlines()) == 3 + len(plain.steps)
    assert replace(game, names=NAMES) == plain
    assert game.names[0] == (decode(printable(first).encode()) or "Player 1")
