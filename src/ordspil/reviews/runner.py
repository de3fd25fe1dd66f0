"""Runs reviews a turn at a time, with those that somebody waits for first."""

import logging
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from ordspil.cores import search_threads
from ordspil.game import Refusal
from ordspil.ordkamp.review import Review
from ordspil.reviews.jobs import Job
from ordspil.reviews.workers import Workers
from ordspil.storage.database import Busy, Unavailable

MAX_JOBS = 32

_log = logging.getLogger(__name__)


@dataclass
class _Entry:
    job: Job
    steps: Iterator[Review]
    is_running: bool = True


class Runner:
    """A job's first step is the quick review, which does not queue behind the deep ones."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._pool = ThreadPoolExecutor(search_threads(), thread_name_prefix="reviewer")
        self._lock = threading.Lock()
        self._entries: dict[Hashable, _Entry] = {}
        """In the order in which they came."""
        self._closed = False

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: Hashable) -> Job | None:
        entry = self._entries.get(key)
        return entry.job if entry else None

    def start(self, key: Hashable, steps: Iterator[Review], admit: Callable[[], None]) -> Job:
        """The job with this key, or a new one if `admit` does not raise.

        In a full queue it takes the place of one that nobody wants now, or raises Busy.
        """
        with self._lock:
            if key not in self._entries:
                displaced = self._displaced()
                admit()
                for old in displaced:
                    self._entries.pop(old).job.fail(Busy())
                entry = self._entries[key] = _Entry(Job(), steps)
                self._workers.start(lambda: self._step(key, entry))
            return self._entries[key].job

    def stop(self, key: Hashable, error: Exception) -> None:
        with self._lock:
            entry = self._entries.pop(key, None)
        if entry:
            entry.job.fail(error)

    def close(self) -> None:
        """Waits only for the turns that are being judged."""
        with self._lock:
            self._closed = True
        for key in list(self._entries):
            self.stop(key, Busy())
        self._pool.shutdown(cancel_futures=True)

    def _displaced(self) -> list[Hashable]:
        """The job that must go to make room, if any."""
        if self._closed:
            raise Busy
        if len(self._entries) < MAX_JOBS:
            return []
        for key, entry in reversed(self._entries.items()):
            if not entry.is_running and not entry.job.is_wanted:
                return [key]
        raise Busy

    def _step_next(self) -> None:
        with self._lock:
            ready = [item for item in self._entries.items() if not item[1].is_running]
            if not ready:
                return
            key, entry = max(ready, key=lambda item: item[1].job.is_wanted)
            entry.is_running = True
        self._step(key, entry)

    def _step(self, key: Hashable, entry: _Entry) -> None:
        try:
            review = next(entry.steps)
        except Exception as error:
            if not isinstance(error, Refusal | Unavailable):
                _log.exception("A review failed")
            self.stop(key, error)
            return
        with self._lock:
            if self._entries.get(key) is not entry:
                return
            if review.progress.done == review.progress.total:
                del self._entries[key]
                entry.job.finish(review)
            else:
                entry.is_running = False
                entry.job.advance(review)
                if not self._closed:
                    self._pool.submit(self._step_next)
