"""The address at which other people can reach this server."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from starlette.requests import HTTPConnection

from ordspil.web.settings import Settings

_EVERY_INTERFACE = ("0.0.0.0", "::")
# Home routers hand out 192.168 addresses; 172 is more often a container's bridge.
_LIKELIEST_FIRST = ("192.168.", "10.", "172.", "")


def local_url(settings: Settings) -> str:
    """The address for a browser on this machine."""
    host = "127.0.0.1" if settings.host in _EVERY_INTERFACE else settings.host
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"


def network_url(settings: Settings) -> str | None:
    """The address for phones on the same network, if the server listens there."""
    if settings.host not in _EVERY_INTERFACE:
        return None
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    best = likeliest_address([address for address in own if isinstance(address, str)])
    return f"http://{best}:{settings.port}" if best else None


def likeliest_address(addresses: list[str]) -> str | None:
    """The one among a machine's IPv4 addresses that a phone at home can most likely reach."""
    usable = [a for a in addresses if not (IPv4Address(a).is_loopback or a.startswith("169.254."))]
    return next((a for start in _LIKELIEST_FIRST for a in usable if a.startswith(start)), None)


def shareable_url(connection: HTTPConnection, settings: Settings, path: str) -> str:
    """A link to hand to another device, which cannot use this machine's `localhost`."""
    if settings.public_url:
        return settings.public_url.rstrip("/") + path
    host = connection.headers.get("host", "")
    if _is_this_machine(host) and (on_network := network_url(settings)):
        return on_network + path
    return f"{'https' if is_secure(connection) else 'http'}://{host}{path}"


def is_secure(connection: HTTPConnection) -> bool:
    return connection.scope["scheme"] in ("https", "wss")


def _is_this_machine(host: str) -> bool:
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    try:
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    except ValueError:
        return name == "localhost"
