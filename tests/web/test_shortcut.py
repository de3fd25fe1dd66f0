import asyncio
import threading

from ordspil.web.shortcut import Shortcut


def where_they_run(*durations, allowed=True):
    now = [0.0]
    shortcut = Shortcut(allowed=allowed, clock=lambda: now[0])

    def job(seconds):
        now[0] += seconds
        return "loop" if threading.current_thread() is loop else "thread"

    async def run_all():
        return [await shortcut.run(lambda seconds=seconds: job(seconds)) for seconds in durations]

    loop = threading.current_thread()
    return asyncio.run(run_all())


def test_after_a_stall_jobs_go_to_threads_until_one_is_quick_again():
    assert where_they_run(0.01, 5, 5, 0.01, 0.01) == ["loop", "loop", "thread", "thread", "loop"]


def test_a_database_over_the_network_is_never_waited_for_on_the_loop():
    assert where_they_run(0.01, 0.01, allowed=False) == ["thread", "thread"]
