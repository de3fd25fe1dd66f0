"""The addresses that the server may post alerts to.

A browser chooses its endpoint, so without this list anyone could make the server post anywhere.
URLs are matched by a narrow pattern, since parsers disagree on the host of an unusual one.
"""

import re
from collections.abc import Collection

MAX_ENDPOINT_LENGTH = 2048

_ORIGIN = r"(?P<scheme>https?)://(?P<host>[a-z0-9_-]+(?:\.[a-z0-9_-]+)*)(?::(?P<port>[0-9]{1,5}))?"
_FLAGS = re.ASCII | re.IGNORECASE
_SETTING = re.compile(rf"{_ORIGIN}/?", _FLAGS)
_ENDPOINT = re.compile(rf"{_ORIGIN}(?:/[\w.~%!$&'()*+,;=:@/?-]*)?", _FLAGS)
_DEFAULT_PORTS = {"http": 80, "https": 443}

_KNOWN_SERVICES = re.compile(
    r"""https://(
        fcm\.googleapis\.com                  # Chrome, and most browsers that are built on it
      | jmt17\.google\.com                    # Chromium, and Chrome's test releases
      | updates\.push\.services\.mozilla\.com # Firefox
      | [a-z0-9.-]+\.push\.apple\.com         # Safari
      | [a-z0-9.-]+\.notify\.windows\.com     # Edge
    )""",
    re.VERBOSE,
)


def read_origins(setting: str | None) -> frozenset[str]:
    """The origins that a host adds, with commas between. Raises ValueError."""
    origins = set()
    for typed in filter(None, map(str.strip, (setting or "").split(","))):
        match = _SETTING.fullmatch(typed)
        if not match or not 0 < int(match["port"] or 1) < 2**16:
            raise ValueError(f"{typed[:80]!r} is not an origin, such as https://push.example:8443")
        origins.add(_origin(match))
    return frozenset(origins)


def allowed_service(endpoint: str, added: Collection[str]) -> str | None:
    """The endpoint's origin, if that is a known push service or among the added ones."""
    match = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= MAX_ENDPOINT_LENGTH else None
    if match is None:
        return None
    origin = _origin(match)
    return origin if origin in added or _KNOWN_SERVICES.fullmatch(origin) else None


def _origin(match: re.Match[str]) -> str:
    scheme, host, port = match["scheme"].lower(), match["host"].lower(), match["port"]
    is_default = port is None or int(port) == _DEFAULT_PORTS[scheme]
    return f"{scheme}://{host}" if is_default else f"{scheme}://{host}:{int(port)}"
