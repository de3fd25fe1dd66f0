"""Running the site on uvicorn."""

import errno
import os
import socket
from typing import Any

import uvicorn

from ordspil.errors import BadInput
from ordspil.web.api.live import MAX_MESSAGE_BYTES
from ordspil.web.settings import Settings

_APP = "ordspil.web.app:create_app"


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
    """Serve until stopped."""
    os.environ.update(settings.as_environment())  # Workers are new processes.
    options: dict[str, Any] = {
        "factory": True,
        # Below warnings, uvicorn logs addresses, and they hold invitation codes.
        "log_level": "warning",
        "access_log": False,
        "server_header": False,
        "proxy_headers": settings.trusted_proxy is not None,
        "forwarded_allow_ips": settings.trusted_proxy or "",
        "ws_max_size": MAX_MESSAGE_BYTES,
        # Compression would cost about 300 kB for each connection.
        "ws_per_message_deflate": False,
        "timeout_graceful_shutdown": 10,
    }
    if settings.workers == 1:
        uvicorn.Server(uvicorn.Config(_APP, **options)).run([listener])
    else:
        listener.close()
        uvicorn.run(
            _APP, host=settings.host, port=settings.port, workers=settings.workers, **options
        )
