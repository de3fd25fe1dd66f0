from dataclasses import replace
from random import Random

import numpy as np
import pytest

from ordspil.ordkamp.engine.codes import TILE_CODES
from ordspil.ordkamp.engine.leavefile import leaves_from
from ordspil.ordkamp.ruleset import standard
from tools.leaves.export import export
from tools.leaves.fitting import fit
from tools.leaves.sampling import SAMPLE
from tools.leaves.training import Plan, train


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


def test_training_learns_from_play_and_goes_on_from_where_it_stopped(tmp_path):
    plan = Plan(tmp_path, rounds=2, batches=2, games=5)
    terms = train(plan, 2, lambda: None)
    assert leaves_from(terms).value(codes("?")) > leaves_from(terms).value(codes("V")) + 500

    finished, unfinished = plan.batch_files(2)
    made_at = finished.stat().st_mtime_ns
    unfinished.unlink()
    plan.terms_file(2).unlink()
    assert train(plan, 1, lambda: None) == terms
    assert finished.stat().st_mtime_ns == made_at


def test_the_export_lists_each_leave_that_the_tiles_allow_once(tmp_path):
    ruleset = replace(standard(), counts={"Æ": 7, "?": 1})
    export(leaves_from({"?": 20, "Æ": -1.5}), ruleset, tmp_path / "leaves.csv")
    assert (tmp_path / "leaves.csv").read_text(encoding="utf-8").split() == [
        *(f"?{'Æ' * count},{20 - 1.5 * count:.2f}" for count in range(6)),
        *(f"{'Æ' * count},{-1.5 * count:.2f}" for count in range(1, 7)),
    ]
