"""Value iteration: each round plays with the last round's values, and fits new ones.

Every batch of samples and every round's terms are saved as they are finished, and a run that is
started again in the same folder goes on from them.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from ordspil.ordkamp.engine import POLITE, Engine, prepare
from ordspil.ordkamp.engine.leavefile import leaves_from, read_terms, write_terms
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin
from tools.leaves.fitting import fit
from tools.leaves.sampling import sample


@dataclass(frozen=True)
class Plan:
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
        """Another word list or another size of round is another run. More rounds are not."""
        return self.folder / f"{builtin().fingerprint}-{self.batches}x{self.games}"


def train(plan: Plan, jobs: int | None, advance: Callable[[], None]) -> dict[str, float]:
    """The terms after the last round. `advance` is called for each batch."""
    plan.terms_file(0).parent.mkdir(parents=True, exist_ok=True)
    plan.terms_file(0).touch()  # At first every leave is worth nothing.
    prepare(builtin())
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        for round_ in range(1, plan.rounds + 1):
            batches = [
                pool.submit(_make_batch, plan.terms_file(round_ - 1), plan.games, path)
                for path in plan.batch_files(round_)
            ]
            for batch in as_completed(batches):
                batch.result()
                advance()
            _fit_round(plan, round_)
    finally:
        pool.shutdown(cancel_futures=True)
    return read_terms(plan.terms_file(plan.rounds))


def _make_batch(terms_file: Path, games: int, path: Path) -> None:
    if not path.exists():
        engine = Engine(builtin(), standard(), POLITE, leaves_from(read_terms(terms_file)))
        draft = path.with_suffix(".draft.npy")
        np.save(draft, sample(engine, games, seed=path.stem))
        draft.replace(path)


def _fit_round(plan: Plan, round_: int) -> None:
    path = plan.terms_file(round_)
    if not path.exists():
        # The values settle in three rounds. After that, older samples are as good as new.
        rounds = range(min(round_, 4), round_ + 1)
        samples = [np.load(batch) for used in rounds for batch in plan.batch_files(used)]
        draft = path.with_suffix(".draft")
        write_terms(fit(np.concatenate(samples)), draft)
        draft.replace(path)
