"""Fits the terms of the leave model to samples, by ridge regression."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core.codes import TILE_CODES, TILE_LETTERS
from ordspil.ordkamp.engine.leaves.terms import VOWELS
from tools.leaves.sampling import Samples

Vector = NDArray[np.float64]

# Terms are numbered: up to three tiles as in a sample's leave, then the balances, then one that
# every leave has, which makes the empty leave worth 0.
_BALANCES = 1 << 15
_CONSTANT = _BALANCES + 8**3
_TERMS = _CONSTANT + 1
# A term is drawn towards 0 as if by this many samples: the noise's variance over the terms' own.
_SINGLE_PRIOR, _PAIR_PRIOR, _TRIPLE_PRIOR, _BALANCE_PRIOR = 5, 100, 1500, 20
_STEPS = 60


def fit(samples: Samples) -> dict[str, float]:
    """The points of each term that the samples hold, by its name in the engine's file."""
    leaves, which, counts = np.unique(samples["leave"], return_inverse=True, return_counts=True)
    rows, terms = _terms_of(leaves)
    prior = np.full(_TERMS, float(_TRIPLE_PRIOR))
    prior[: 1 << 10], prior[: 1 << 5] = _PAIR_PRIOR, _SINGLE_PRIOR
    prior[_BALANCES:] = _BALANCE_PRIOR

    def by_term(by_leave: Vector) -> Vector:
        return np.bincount(terms, by_leave[rows], _TERMS).astype(float)

    def normal_equations(points: Vector) -> Vector:
        values = np.bincount(rows, points[terms]).astype(float)
        return np.asarray(by_term(counts * values) + prior * points)

    seen = by_term(counts.astype(float))
    gains = by_term(np.bincount(which, samples["gain"]).astype(float))
    points = _solve(normal_equations, gains, seen + prior)
    return {_name(term): points[term] for term in np.flatnonzero(seen[:_CONSTANT]).tolist()}


def _terms_of(leaves: NDArray[np.int32]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each (leave's row, term) where the leave has the term, as often as it has it."""
    tiles = [leaves >> 5 * place & 31 for place in range(c.RACK_SIZE - 1)]
    found = [(np.arange(len(leaves)), np.full(len(leaves), _CONSTANT))]
    for size in (1, 2, 3):
        for group in combinations(tiles, size):
            rows = np.flatnonzero(group[-1])
            found.append((rows, np.sum([t[rows] << 5 * i for i, t in enumerate(group)], axis=0)))

    steps = np.array([0, 64, *[1] * (c.KINDS - 1)])
    steps[[TILE_CODES[vowel] + 1 for vowel in VOWELS]] = 8
    rows = np.flatnonzero(leaves)
    found.append((rows, _BALANCES + steps[tiles].sum(axis=0)[rows]))
    return np.concatenate([rows for rows, _ in found]), np.concatenate([term for _, term in found])


def _name(term: int) -> str:
    if term >= _BALANCES:
        return f"{term >> 3 & 7}v{term & 7}c{term >> 6 & 7}b"
    return "".join(TILE_LETTERS[(term >> shift & 31) - 1] for shift in (10, 5, 0) if term >> shift)


def _solve(multiply: Callable[[Vector], Vector], target: Vector, diagonal: Vector) -> Vector:
    """Conjugate gradients, preconditioned by the diagonal."""
    solution, residual = np.zeros_like(target), target.copy()
    direction = residual / diagonal
    size = residual @ direction
    for _ in range(_STEPS):
        image = multiply(direction)
        step = size / (direction @ image)
        solution += step * direction
        residual -= step * image
        size, before = residual @ (residual / diagonal), size
        direction = residual / diagonal + size / before * direction
    return solution
