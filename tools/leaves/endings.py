"""Learns how the approach of the end changes a leave's value, by playing moves out to the end."""

from collections.abc import Iterator, Mapping
from random import Random

import numpy as np
from numpy.typing import NDArray

from ordspil.ordkamp.engine import POLITE, Engine
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.core.codes import TILE_LETTERS
from ordspil.ordkamp.engine.game.positions import rack_of
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.leaves.terms import STAGE_WEIGHTS, leaves_from
from ordspil.ordkamp.engine.leaves.values import stage_after
from ordspil.ordkamp.engine.movegen.generation import Generator
from ordspil.ordkamp.engine.simulation.playout import Playout
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin

CANDIDATES = 6
Samples = NDArray[np.float64]
"""For each position and candidate: its stage, its leave's value and points, and its outcome."""

_TO_THE_END = 100
# How far each weight is drawn towards 0: the noise's variance over the weight's own.
_PRIORS = (10, 3000, 1000)


def sample(terms: Mapping[str, float], games: int, seed: str) -> Samples:
    """An outcome is the final lead, less what the move's score and leave let one expect."""
    trial, random = _Trial(terms), Random(seed)
    results = (trial.run(state, random) for state in _late_states(trial.engine, games, random))
    return np.array([result for result in results if len(result) == CANDIDATES])


def fit(samples: Samples) -> dict[str, float]:
    """The weights that best explain why one candidate ends better than another in a position."""
    stages = samples[..., 0].astype(int)
    normal = np.diag(np.tile(_PRIORS, c.STAGES).astype(float))
    target = np.zeros(len(normal))
    for part in np.array_split(np.arange(len(samples)), 1 + len(samples) // 2000):
        _, value, points, outcome = samples[part].transpose(2, 0, 1)
        measures = np.stack([np.ones_like(value), value, points], axis=-1)
        # Going out has an exact value, and the last stage is the baseline, with weights of 0.
        in_stage = np.diag([0, *[1] * (c.STAGES - 2), 0])[stages[part]]
        rows = (in_stage[..., None] * measures[..., None, :]).reshape(len(part), CANDIDATES, -1)
        rows = (rows - rows.mean(axis=1, keepdims=True)).reshape(-1, len(normal))
        normal += rows.T @ rows
        target += rows.T @ outcome.ravel()
    names = [f"{stage}:{weight}" for stage in range(c.STAGES) for weight in STAGE_WEIGHTS]
    return dict(zip(names, np.linalg.solve(normal, target).tolist(), strict=True))


def _late_states(engine: Engine, games: int, random: Random) -> Iterator[State]:
    playout = Playout(engine.variant)
    for _ in range(games):
        playout.deal(random.getrandbits(64))
        while not playout.state.over:
            if stage_after(2, playout.state.bag_size) < c.STAGES - 1:
                yield playout.state
            playout.take_turn(False)


class _Trial:
    def __init__(self, terms: Mapping[str, float]) -> None:
        stageless = {name: points for name, points in terms.items() if ":" not in name}
        self.engine, plain = (
            Engine(builtin(), standard(), POLITE, leaves_from(some, adapting=True))
            for some in (terms, stageless)
        )
        self._playout = Playout(self.engine.variant)
        self._moves, self._plain_moves = Generator(self.engine.variant), Generator(plain.variant)
        self._plain_state = State(plain.variant)

    def run(self, state: State, random: Random) -> list[tuple[float, ...]]:
        """Play out each of the best plays, with the same draws."""
        self._moves.list_moves(state, False)
        self._plain_state.copy_from(state)
        self._plain_moves.list_moves(self._plain_state, False)
        moves, scores, equities = self._moves.arrays
        best = np.argsort(-np.array(equities[: self._moves.count]), kind="stable")[:CANDIDATES]

        rack = rack_of(state, state.mover)
        seeds = [random.getrandbits(64) for _ in range(3 if state.bag_size else 1)]
        results: list[tuple[float, ...]] = []
        for index in best.tolist():
            move, score = moves[index], scores[index]
            if not packed.square(move):
                continue
            played = [TILE_LETTERS[packed.rack_tile(move, n)] for n in range(packed.count(move))]
            points = standard().value(rack) - standard().value("".join(played))
            equity = self._plain_moves.arrays[2][index] / c.POINT
            leads = [self._playout.roll_out(state, move, score, s, _TO_THE_END) for s in seeds]
            outcome = sum(leads) / len(leads) / c.POINT - equity
            stage = stage_after(len(rack) - len(played), state.bag_size)
            results.append((stage, equity - score, points, outcome))
        return results
