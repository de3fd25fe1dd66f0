"""A thread that takes waiting jobs in groups, so that they share their trips to the database.

Nothing waits for a group to fill. A job that comes alone is done alone, and groups grow with load.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeVar

from ordspil.storage.database import Busy, Conflict, Unavailable

Job = TypeVar("Job")
Result = TypeVar("Result")

START_SECONDS = 3
"""A job that has not been started by then is refused."""
FINISH_SECONDS = 9
"""No request waits longer for a result, though its job may yet be done."""

# A request has been answered long before. This only frees its thread, if the disk hangs.
_THREAD_SECONDS = 120
_GROUP_SIZE = 32
# A request is refused if a crowd is under way and the first has waited long, or if too many are.
_CROWD = 64
_CROWD_SECONDS = 0.5
_MOST_UNDER_WAY = 600
_PAUSE_AFTER_CONFLICTS = 0.01


@dataclass(slots=True)
class _Waiting(Generic[Job, Result]):
    key: Hashable
    job: Job
    future: Future[Result] = field(default_factory=Future)
    since: float = field(default_factory=time.monotonic)


class GroupWorker(Generic[Job, Result]):
    """Jobs with the same key are done in order, and never in one group."""

    def __init__(
        self, name: str, work: Callable[[Sequence[Job]], Sequence[Result | Exception]]
    ) -> None:
        """`work` gives each job's result or error. After a Conflict, the job is done again."""
        self.delay = 0.0
        """The seconds that the last group waited, if it went well and more jobs are waiting."""
        self._work = work
        self._queues: dict[Hashable, deque[_Waiting[Job, Result]]] = {}
        self._under_way: dict[Future[Result], float] = {}
        """Until the event loop has taken the result, since it may be the loop that is behind."""
        self._changed = threading.Condition()
        self._closed = False
        self._outage: Unavailable | None = None
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def call(self, key: Hashable, job: Job) -> Result:
        """Wait for the job on this thread."""
        try:
            return self._submit(key, job).result(_THREAD_SECONDS)
        except TimeoutError as error:
            raise Unavailable("it does not answer") from error

    async def run(self, key: Hashable, job: Job) -> Result:
        """Wait for the job on the event loop. Raises at once if too many are waiting."""
        if self._is_full():
            raise self._refusal()
        future = self._submit(key, job)
        self._under_way[future] = time.monotonic()
        try:
            async with asyncio.timeout(FINISH_SECONDS):
                return await asyncio.wrap_future(future)
        except TimeoutError as error:
            raise Unavailable("it does not answer") from error
        finally:
            del self._under_way[future]

    def close(self) -> None:
        """Take no more jobs, and give those that wait a moment to finish."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(1)

    def _submit(self, key: Hashable, job: Job) -> Future[Result]:
        waiting: _Waiting[Job, Result] = _Waiting(key, job)
        waiting.future.set_running_or_notify_cancel()  # From here on, it cannot be cancelled.
        with self._changed:
            if self._closed:
                raise Unavailable("the server is stopping")
            self._queues.setdefault(key, deque()).append(waiting)
            self._changed.notify()
        return waiting.future

    def _is_full(self) -> bool:
        if len(self._under_way) < _CROWD:
            return False
        waited = time.monotonic() - next(iter(self._under_way.values()))
        return waited > _CROWD_SECONDS or len(self._under_way) >= _MOST_UNDER_WAY

    def _refusal(self) -> Unavailable:
        return Unavailable(*self._outage.args) if self._outage else Busy()

    def _run(self) -> None:
        while group := self._take():
            now = time.monotonic()
            for late in (each for each in group if now - each.since > START_SECONDS):
                late.future.set_exception(self._refusal())
            if group := [each for each in group if not each.future.done()]:
                self._do(group)
                self.delay = 0.0 if self._outage else now - group[0].since

    def _take(self) -> list[_Waiting[Job, Result]]:
        """The first job of each queue that has waited the longest. Empty once closed."""
        with self._changed:
            while not self._queues and not self._closed:
                self.delay = 0.0
                self._changed.wait()
            group = []
            for key in list(islice(self._queues, _GROUP_SIZE)):
                queue = self._queues.pop(key)
                group.append(queue.popleft())
                if queue:
                    self._queues[key] = queue
            return group

    def _do(self, group: Sequence[_Waiting[Job, Result]]) -> None:
        try:
            results = self._work([each.job for each in group])
        except Exception as error:
            results = [error] * len(group)
        self._outage = next((each for each in results if isinstance(each, Unavailable)), None)
        for waiting, result in zip(group, results, strict=True):
            if isinstance(result, Conflict):
                with self._changed:
                    self._queues.setdefault(waiting.key, deque()).appendleft(waiting)
            elif isinstance(result, Exception):
                waiting.future.set_exception(result)
            else:
                waiting.future.set_result(result)
        if all(isinstance(result, Conflict) for result in results):
            time.sleep(_PAUSE_AFTER_CONFLICTS)
