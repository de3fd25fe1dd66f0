"""Running background jobs at intervals."""

import logging
import threading
import time
from collections.abc import Callable

from ordspil.storage.database import Conflict, Unavailable

_CLOSE_SECONDS = 5

_log = logging.getLogger(__name__)


class Scheduler:
    """Runs each job again and again on a thread of its own, until closed."""

    def __init__(self) -> None:
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def every(self, seconds: float, job: Callable[[], object]) -> None:
        thread = threading.Thread(target=self._repeat, args=(seconds, job), daemon=True)
        self._threads.append(thread)
        thread.start()

    def close(self) -> None:
        self._stop.set()
        deadline = time.monotonic() + _CLOSE_SECONDS
        for thread in self._threads:
            thread.join(deadline - time.monotonic())

    def _repeat(self, seconds: float, job: Callable[[], object]) -> None:
        pause = 0.0
        while not self._stop.wait(pause):
            try:
                job()
                pause = seconds
            except (Unavailable, Conflict):
                pause = 0.5
            except Exception:
                _log.exception("A background job failed")
                pause = max(seconds, 5)
