from random import Random

import numpy as np
import pytest

from ordspil.ordkamp.engine.core.codes import TILE_CODES
from ordspil.ordkamp.engine.leaves.terms import leaves_from
from tools.leaves import endings
from tools.leaves.fitting import fit
from tools.leaves.sampling import SAMPLE
from tools.leaves.training import STAGES, VALUES, Plan, train


def codes(leave):
    return sorted(TILE_CODES[tile] for tile in leave)


def test_fitting_recovers_the_values_that_the_samples_came_from():
    truth = leaves_from({"?": 20, "S": 5, "EE": -6, "ERS": 3, "3v0c0b": -9})
    random, samples = Random(1), []
    for _ in range(2000):
        tiles = codes(random.sample("??AAEEERRSSÅ", random.randint(0, 6)))
        leave = sum(tile + 1 << 5 * place for place, tile in enumerate(reversed(tiles)))
        samples.append((leave, truth.value(tiles) / 100 - 7))
    fitted = leaves_from(fit(np.array(samples * 500, SAMPLE)))
    for leave in ("?", "EE", "AEÅ", "ERS", "?EERSS"):
        assert fitted.value(codes(leave)) == pytest.approx(truth.value(codes(leave)), abs=50)


def test_fitting_recovers_the_weights_of_a_stage_whatever_else_decides_a_position():
    random = np.random.default_rng(1)
    shape = (20_000, endings.CANDIDATES)
    stage = random.choice([0, 12], shape)
    value, points = random.normal(0, 8, shape), random.integers(1, 20, shape)
    lead = random.normal(0, 100, (shape[0], 1))
    outcome = lead + (stage == 12) * (-9 - 0.5 * value + 0.25 * points)
    fitted = endings.fit(np.stack([stage, value, points, outcome], axis=-1))
    learnt = {name: weight for name, weight in fitted.items() if weight}
    assert learnt == pytest.approx({"12:stage": -9, "12:value": -0.5, "12:points": 0.25}, abs=0.05)


@pytest.mark.slow
def test_training_learns_from_play_and_goes_on_from_where_it_stopped(tmp_path):
    plan = Plan(VALUES, {}, tmp_path, rounds=2, batches=2, games=5)
    terms = train(plan, 2, lambda: None)
    assert leaves_from(terms).value(codes("?")) > leaves_from(terms).value(codes("V")) + 500

    finished, unfinished = plan.batch_files(2)
    made_at = finished.stat().st_mtime_ns
    unfinished.unlink()
    plan.terms_file(2).unlink()
    assert train(plan, 1, lambda: None) == terms
    assert finished.stat().st_mtime_ns == made_at


@pytest.mark.slow
def test_training_the_stages_keeps_the_values_and_learns_that_staying_in_costs(tmp_path):
    terms = train(Plan(STAGES, {"?": 20}, tmp_path, rounds=1, batches=1, games=60), 1, lambda: None)
    assert terms["?"] == 20
    assert sum(terms[f"{kept}:stage"] + 8 * terms[f"{kept}:points"] for kept in (1, 2, 3)) < -10
