"""How much of the machine a long search may use."""

import os

_MOST_THREADS = 4


def search_threads() -> int:
    """One core is left for requests, of those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    cores = len(allowed(0)) if allowed else os.cpu_count() or 1
    return max(1, min(_MOST_THREADS, cores - 1))
