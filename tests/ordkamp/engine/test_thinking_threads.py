"""Mester's two searches let the server's other threads run."""

import sys
import threading
from math import inf

import pytest

from ordspil.ordkamp.engine import COMPILED, engine_for
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.endgame.negamax import Negamax
from ordspil.ordkamp.engine.simulation.rollouts import Rollouts
from ordspil.words import builtin
from tests.support.ordkamp import across, board_with, endgame_at

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled code always holds the GIL")

POSITION = endgame_at(board_with(across(7, 5, "HUSET")), "AEKZ", "DGIX")


def lets_others_run(work):
    """With switching by the clock turned off, this thread runs only if the work lets it."""
    others, seen = [], []

    def repeat():
        for _ in range(2000):
            work()
            if others:
                seen.append(True)
                return

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=repeat)
        worker.start()
        others.append(True)
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    return bool(seen)


def test_work_that_holds_the_gil_is_caught():
    assert not lets_others_run(lambda: sum(range(1000)))


def test_rollouts_release_the_gil():
    rollouts = Rollouts(engine_for(builtin(), POSITION.ruleset).state(POSITION), 2, inf)
    assert lets_others_run(lambda: rollouts.run([(c.PASS, 0)], 1, 200))


def test_the_endgame_search_releases_the_gil():
    engine = engine_for(builtin(), POSITION.ruleset)
    search = Negamax(engine.variant, engine.variant, 1 << 14)
    search.load(engine.state(POSITION))
    assert lets_others_run(lambda: search.solve(c.clock() + 0.005, 10**9))
