"""Threads for short searches, so that those never use up the threads that moves need."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

_THREADS = 2


class Workers:
    """The queue has no bound of its own: each caller has one."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="worker")

    async def run(self, work: Callable[[], Result]) -> Result:
        """Work that has not begun is dropped if its caller stops waiting."""
        return await asyncio.wrap_future(self._pool.submit(work))

    def start(self, work: Callable[[], object]) -> None:
        self._pool.submit(work)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
