"""Serving the metrics, on a port and a thread of their own, so that they come even under load."""

import multiprocessing
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ordspil.errors import BadInput
from ordspil.web.settings import Settings


@contextmanager
def exporting(settings: Settings) -> Iterator[str | None]:
    """Gives the metrics' address, or None if they are not asked for. Workers start within it."""
    if settings.metrics_port is None:
        yield None
        return
    with tempfile.TemporaryDirectory(prefix="ordspil-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder  # The library reads it as it is imported.
        from prometheus_client import CollectorRegistry, Metric, multiprocess, start_http_server

        class LiveWorkers(multiprocess.MultiProcessCollector):
            def collect(self) -> Iterable[Metric]:
                for pid in _dead_workers(Path(folder)):
                    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
                return super().collect()  # type: ignore[no-any-return,no-untyped-call]

        registry, host, port = CollectorRegistry(), settings.metrics_host, settings.metrics_port
        LiveWorkers(registry)  # type: ignore[no-untyped-call]
        try:
            server, _ = start_http_server(port, host, registry)
        except OSError as error:
            raise BadInput(
                f"cannot serve the metrics on {host}, port {port}: {error.strerror}."
                " Choose another --metrics-host or --metrics-port"
            ) from error
        try:
            yield f"http://{f'[{host}]' if ':' in host else host}:{server.server_port}/metrics"
        finally:
            server.shutdown()
            server.server_close()


def _dead_workers(folder: Path) -> set[int]:
    recorded = {int(file.stem.rpartition("_")[2]) for file in folder.glob("gauge_live*.db")}
    return recorded - {os.getpid(), *(child.pid for child in multiprocessing.active_children())}
