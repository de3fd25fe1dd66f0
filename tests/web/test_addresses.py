import pytest
from starlette.requests import HTTPConnection

from ordspil.web.http import addresses
from ordspil.web.settings import Settings


def link(asked_at, **settings):
    scope = {"type": "http", "scheme": "http", "headers": [(b"host", asked_at.encode())]}
    return addresses.shareable_url(HTTPConnection(scope), Settings(**settings), "/x")


def test_a_home_network_is_preferred_to_a_containers_bridge():
    machine = ["127.0.0.1", "169.254.3.3", "172.17.0.1", "192.168.1.20"]
    assert addresses.likeliest_address(machine) == "192.168.1.20"
    assert addresses.likeliest_address(machine[:2]) is None


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_a_link_made_on_the_laptop_uses_its_network_address(monkeypatch, host):
    monkeypatch.setattr(addresses, "likeliest_address", lambda _: "192.168.1.20")
    assert link(host, host="0.0.0.0") == "http://192.168.1.20:8000/x"
    assert link(host, host="127.0.0.1") == f"http://{host}/x"


def test_a_link_made_elsewhere_uses_the_address_that_worked():
    assert link("stuen.local:8000", host="0.0.0.0") == "http://stuen.local:8000/x"


def test_the_public_address_goes_before_all_others():
    assert link("localhost", public_url="https://ord.example/") == "https://ord.example/x"
