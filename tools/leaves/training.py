"""Value iteration: each round plays with the last round's terms, and fits new ones.

Every batch of samples and every round's terms are saved as they are finished, and a run that is
started again in the same folder goes on from them.
"""

from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from hashlib import sha256
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ordspil.ordkamp.engine import prepare
from ordspil.ordkamp.engine.leaves.terms import read_terms, write_terms
from ordspil.words import builtin
from tools.leaves import endings, fitting, sampling

Terms = Mapping[str, float]


class Subject(NamedTuple):
    """One part of the terms, and how it is learnt."""

    name: str
    sample: Callable[[Terms, int, str], NDArray[Any]]
    fit: Callable[[NDArray[Any]], Terms]
    rounds_to_settle: int
    """The samples of later rounds are as good as each other, and are fitted together."""


VALUES = Subject("values", sampling.sample, fitting.fit, rounds_to_settle=3)
STAGES = Subject("stages", endings.sample, endings.fit, rounds_to_settle=0)


@dataclass(frozen=True)
class Plan:
    subject: Subject
    start: Terms
    folder: Path
    rounds: int
    batches: int
    """In each round."""
    games: int
    """In each batch."""

    def terms_file(self, round_: int) -> Path:
        return self._run / f"terms-{round_}.csv"

    def batch_files(self, round_: int) -> list[Path]:
        return [self._run / f"samples-{round_}-{batch}.npy" for batch in range(self.batches)]

    @property
    def _run(self) -> Path:
        """Other words, another start or another size of round make another run."""
        origin = sha256(f"{builtin().fingerprint} {self.start}".encode()).hexdigest()[:12]
        return self.folder / f"{self.subject.name}-{origin}-{self.batches}x{self.games}"


def train(plan: Plan, jobs: int | None, advance: Callable[[], None]) -> dict[str, float]:
    """The terms after the last round. `advance` is called for each batch."""
    plan.terms_file(0).parent.mkdir(parents=True, exist_ok=True)
    write_terms(plan.start, plan.terms_file(0))
    prepare(builtin())
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        for round_ in range(1, plan.rounds + 1):
            batches = [
                pool.submit(_make_batch, plan, round_, path) for path in plan.batch_files(round_)
            ]
            for batch in as_completed(batches):
                batch.result()
                advance()
            _fit_round(plan, round_)
    finally:
        pool.shutdown(cancel_futures=True)
    return read_terms(plan.terms_file(plan.rounds))


def _make_batch(plan: Plan, round_: int, path: Path) -> None:
    if not path.exists():
        terms = read_terms(plan.terms_file(round_ - 1))
        draft = path.with_suffix(".draft.npy")
        np.save(draft, plan.subject.sample(terms, plan.games, path.stem))
        draft.replace(path)


def _fit_round(plan: Plan, round_: int) -> None:
    path = plan.terms_file(round_)
    if not path.exists():
        rounds = range(min(round_, plan.subject.rounds_to_settle + 1), round_ + 1)
        samples = [np.load(batch) for used in rounds for batch in plan.batch_files(used)]
        draft = path.with_suffix(".draft")
        write_terms({**plan.start, **plan.subject.fit(np.concatenate(samples))}, draft)
        draft.replace(path)
