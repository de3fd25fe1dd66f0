"""Finds a review, or begins it. A game's is stored, and a file's is kept in memory for a while."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from cachetools import TTLCache

from ordspil import textfiles
from ordspil.ordkamp import gcg
from ordspil.ordkamp.review import Judge, Review, deepen, review
from ordspil.ordkamp.ruleset import ORIGINAL_RULES, Ruleset
from ordspil.ordkamp.state import State
from ordspil.reviews.jobs import Job
from ordspil.reviews.runner import Runner
from ordspil.reviews.store import ReviewStore
from ordspil.reviews.workers import Workers
from ordspil.storage.database import Busy
from ordspil.tables.refusals import NoSuchGame
from ordspil.words import Lexicon

_QUICK_SECONDS = 0.1
_MOST_JOBS_TO_PREPARE_BEHIND = 8
_KEPT_FILE_TURNS = 2000
_KEPT_FILE_SECONDS = 3600
_NO_NAMES = ("", "")


class Reviews:
    """Not for the event loop, except to await a job.

    Where a method takes `admit`, that is called before new work is begun, and may refuse it.
    """

    def __init__(
        self, store: ReviewStore, words: Callable[[], Lexicon], workers: Workers, effort: float
    ) -> None:
        self.effort = effort
        self._store = store
        self._words = words
        self._runner = Runner(workers)
        self._lock = threading.Lock()
        self._files = TTLCache[object, Review](
            _KEPT_FILE_TURNS, _KEPT_FILE_SECONDS, getsizeof=lambda kept: 1 + len(kept.turns)
        )

    def stored(self, game_id: str, *, common: bool) -> Review | None:
        """A game's deep review, if it has been made. Its names are placeholders."""
        return self._store.get(game_id, common=common)

    def of_game(
        self, game_id: str, state: State, *, common: bool, admit: Callable[[], None]
    ) -> Job:
        """The game must be over. Raises Busy if too many reviews are under way."""
        # In this order, since a job is stored before it leaves the queue.
        if job := self._runner.get((game_id, common)):
            return job
        if stored := self.stored(game_id, common=common):
            return Job.finished(stored)
        return self._begin(game_id, state, admit, common=common)

    def prepare(self, game_id: str, state: State, *, common: bool) -> Review | None:
        """As `stored`, but one that is missing is begun for later, unless the queue is long."""
        is_under_way = self._runner.get((game_id, common)) is not None
        stored = self.stored(game_id, common=common)
        if not stored and not is_under_way and len(self._runner) < _MOST_JOBS_TO_PREPARE_BEHIND:
            with suppress(Busy):
                self._begin(game_id, state, lambda: None, common=common)
        return stored

    def of_file(self, content: bytes, *, common: bool, admit: Callable[[], None]) -> Job:
        """Raises Busy as `of_game` does. The job raises BrokenRecord."""
        key = (hashlib.sha256(content).digest(), common, self._words().fingerprint)
        if job := self._runner.get(key):
            return job
        with self._lock:
            if kept := self._files.get(key):
                return Job.finished(kept)

        def keep(deep: Review) -> Review:
            with self._lock:
                self._files[key] = deep
            return deep

        steps = self._steps(
            lambda: gcg.replay(gcg.read(textfiles.decode(content)), ORIGINAL_RULES),
            keep,
            common=common,
        )
        return self._runner.start(key, steps, admit)

    def judge(self, ruleset: Ruleset, *, common: bool) -> Judge:
        """One that rates moves on the scale of the deep reviews."""
        return Judge(self._words(), ruleset, common=common, effort=self.effort)

    def forget(self, game_id: str) -> None:
        """Stop the work on a game that has been deleted."""
        for common in (False, True):
            self._runner.stop((game_id, common), NoSuchGame())

    def close(self) -> None:
        self._runner.close()

    def _begin(self, game_id: str, state: State, admit: Callable[[], None], *, common: bool) -> Job:
        steps = self._steps(
            lambda: gcg.replay(gcg.read(gcg.write(state, _NO_NAMES)), state.ruleset),
            partial(self._store.offer, game_id, common=common),
            common=common,
        )
        return self._runner.start((game_id, common), steps, admit)

    def _steps(
        self, game: Callable[[], gcg.Replay], keep: Callable[[Review], Review], *, common: bool
    ) -> Iterator[Review]:
        """The quick review, and then each deeper one. The last is kept before it is shown."""
        words = self._words()
        seconds = _QUICK_SECONDS * min(1, self.effort)
        quick = review(game(), words, common=common, seconds=seconds)
        for step in chain([quick], deepen(quick, words, common=common, effort=self.effort)):
            yield keep(step) if step.progress.done == step.progress.total else step
