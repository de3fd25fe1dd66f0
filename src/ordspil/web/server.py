"""Running the site on uvicorn."""

import asyncio
import errno
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from ipaddress import IPv4Network, ip_network

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from ordspil.errors import BadInput
from ordspil.web import websocket
from ordspil.web.settings import Settings

MAX_MESSAGE_BYTES = 1024

_COPIES_OF_THE_LISTENER = 0 if sys.platform == "win32" else 31
_OPEN_FILES = 65_536
_OPEN_FILES_ON_MACOS = 10_240  # It says that there is no limit, and refuses more than this.
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {"uncancelled": {"()": f"{__name__}._Uncancelled"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "timed",
            "filters": ["uncancelled"],
        }
    },
    # Below warnings, uvicorn logs addresses, and they hold invitation codes.
    "root": {"level": "WARNING", "handlers": ["stderr"]},
    # Its warnings are only about strangers' malformed requests.
    "loggers": {"uvicorn": {"level": "ERROR"}},
}


class _Uncancelled(logging.Filter):
    """At a stop, uvicorn tells how many requests it gave up on. Their tracebacks add nothing."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)


def listen(settings: Settings) -> socket.socket:
    """Take the port. Raises BadInput with what to do if that fails."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=2048,
            dualstack_ipv6=settings.host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(
                f"port {settings.port} is in use. Stop what uses it, or choose another with --port"
            ) from error
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise BadInput(
            f"cannot listen on {settings.host}, port {settings.port}: {cause}."
            " Choose another --host or --port"
        ) from error


def run(settings: Settings, listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM, and then finish the requests that are under way."""
    os.environ.update(settings.as_environment())  # Workers are new processes.
    allow_many_connections()
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        f"{__name__}:{worker.__name__}",
        factory=True,
        workers=settings.workers,
        log_config=_LOGGING,
        access_log=False,
        server_header=False,
        proxy_headers=settings.trusted_proxy is not None,
        forwarded_allow_ips=_proxy_networks(settings.trusted_proxy),
        ws=websocket.ImpatientWebSocket,
        ws_ping_interval=websocket.PING_EVERY_SECONDS,
        ws_ping_timeout=websocket.PATIENCE_SECONDS,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Compression would cost about 300 kB for each connection.
        ws_per_message_deflate=False,
        # Longer than a proxy's 60 s, so that it never sends on a connection that is being closed.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=30,
    )
    # uvloop accepts one connection from each socket in a turn of the loop. When the turns are long,
    # new connections would wait for many seconds, and not even be refused.
    listeners = [listener, *(listener.dup() for _ in range(_COPIES_OF_THE_LISTENER))]
    if settings.workers > 1:
        Multiprocess(config, listeners).run()
    else:
        # Having shut down, uvicorn raises the signal again, which would end the process abruptly.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        uvicorn.Server(config).run(listeners)


def _proxy_networks(listed: str | None) -> list[str]:
    """A socket that listens on `::` sees an IPv4 proxy as an address within ::ffff:0:0/96."""
    networks = [ip_network(each.strip()) for each in listed.split(",")] if listed else []
    mapped = [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in networks
        if isinstance(network, IPv4Network)
    ]
    return [*map(str, networks), *mapped]


def worker() -> ASGIApp:
    """The site, for the process that is to serve it."""
    from ordspil.web.app import create_app  # The workers' parent has no use for it.

    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_with, args=(parent,), daemon=True).start()
    app = create_app()
    # A collection stalls every request while it walks its objects. So the young are collected in
    # small, frequent steps, and the old seldom, and without the modules, which live for ever.
    gc.freeze()
    gc.set_threshold(1000, 0, 1000)
    return app


def _stop_with(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed parent would keep the port from the next server."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def allow_many_connections() -> None:
    """Each is an open file, and many systems start a process with room for only 256 or 1,024."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES_ON_MACOS if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
