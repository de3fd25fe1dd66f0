"""What a worker records. A label is a route's pattern or a status, never text from a request."""

import asyncio
import time
from http import HTTPMethod

from prometheus_client import Counter, Gauge, Histogram, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_SAMPLE_EVERY_SECONDS = 1

_requests = Counter("ordspil_requests", "Requests answered.", ["method", "route", "status"])
_seconds = Histogram(
    "ordspil_request_seconds", "The time to answer.", ["method", "route"], buckets=_BUCKETS
)
_socket_messages = Counter("ordspil_socket_messages", "Previews and pings that came by WebSocket.")
_sockets = Gauge("ordspil_sockets", "Open WebSockets.", ["route"], multiprocess_mode="livesum")
_workers = Gauge("ordspil_workers", "Processes that serve.", multiprocess_mode="livesum")
_behind = Gauge(
    "ordspil_behind_seconds", "How far behind the slowest worker is.", multiprocess_mode="livemax"
)
_memory = Gauge("ordspil_memory_bytes", "The workers' memory.", multiprocess_mode="livesum")
_cpu = Counter("ordspil_cpu_seconds", "The workers' CPU time.")


class Recording:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        record = {"http": self._request, "websocket": self._socket, "lifespan": self._life}
        await record[scope["type"]](scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        start, status = time.perf_counter(), None

        async def sending(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, sending)
        except Exception:
            status = status or 500
            raise
        finally:
            if status is not None:  # Otherwise the client left before it had asked.
                method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
                _requests.labels(method, _route(scope), status).inc()
                _seconds.labels(method, _route(scope)).observe(time.perf_counter() - start)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = False

        async def receiving() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive":
                _socket_messages.inc()
            return message

        async def sending(message: Message) -> None:
            nonlocal is_open
            if message["type"] == "websocket.accept":
                is_open = True
                _sockets.labels(_route(scope)).inc()
            await send(message)

        try:
            await self._app(scope, receiving, sending)
        finally:
            if is_open:
                _sockets.labels(_route(scope)).dec()

    async def _life(self, scope: Scope, receive: Receive, send: Send) -> None:
        sampling = asyncio.create_task(_sample(scope))
        try:
            await self._app(scope, receive, send)
        finally:
            sampling.cancel()


async def _sample(scope: Scope) -> None:
    process, counted = ProcessCollector(registry=None), 0.0
    while True:
        if site := getattr(scope["app"].state, "site", None):
            _workers.set(1)
            _behind.set(site.load.behind)
        for metric in process.collect():  # Only Linux has any.
            if metric.name == "process_resident_memory_bytes":
                _memory.set(metric.samples[0].value)
        before, counted = counted, time.process_time()
        _cpu.inc(counted - before)
        await asyncio.sleep(_SAMPLE_EVERY_SECONDS)


def _route(scope: Scope) -> str:
    return getattr(scope.get("route"), "path", "other")
