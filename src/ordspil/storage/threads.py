"""How code on the event loop waits for the database."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, move_on_after, to_thread
from anyio.lowlevel import RunVar

from ordspil.storage.database import Busy

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_THREADS = 4
_QUEUE_SECONDS = 9

_limiter = RunVar[CapacityLimiter]("database threads")


async def on_a_thread(read: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Not on one of the routes' threads, which a thousand sockets that reconnect would use up.

    Raises Busy if none comes free in time.
    """
    if _limiter.get(None) is None:
        _limiter.set(CapacityLimiter(_THREADS))
    with move_on_after(_QUEUE_SECONDS):
        return await to_thread.run_sync(read, *arguments, limiter=_limiter.get())
    raise Busy
