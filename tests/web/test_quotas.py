from contextlib import ExitStack

import pytest
from starlette.requests import HTTPConnection

from ordspil.web.http.quotas import CONNECTIONS_PER_ADDRESS, Quota, RateLimiter
from ordspil.web.http.refusals import TooManyConnections, TooManyRequests

TWO_A_MINUTE = Quota("test", burst=2, per_minute=2)


def client(address):
    return HTTPConnection({"type": "http", "client": (address, 1)})


def test_a_quota_refills_with_time_and_says_when():
    now = 0
    limits, home = RateLimiter(enforced=True, clock=lambda: now), client("192.0.2.1")
    limits.spend(TWO_A_MINUTE, home, 2)
    now = 15
    with pytest.raises(TooManyRequests) as refused:
        limits.spend(TWO_A_MINUTE, home)
    assert refused.value.seconds == 15
    limits.spend(TWO_A_MINUTE, client("192.0.2.2"))
    now = 31
    limits.spend(TWO_A_MINUTE, home)


@pytest.mark.parametrize(
    ("one", "other"), [("2001:db8::1", "2001:db8::ffff"), ("192.0.2.1", "::ffff:192.0.2.1")]
)
def test_one_subscribers_addresses_share_a_quota(one, other):
    limits = RateLimiter(enforced=True)
    limits.spend(TWO_A_MINUTE, client(one), 2)
    with pytest.raises(TooManyRequests):
        limits.spend(TWO_A_MINUTE, client(other))


def test_connections_count_while_they_last():
    limits, home = RateLimiter(enforced=True), client("192.0.2.1")
    with ExitStack() as connections:
        for _ in range(CONNECTIONS_PER_ADDRESS):
            connections.enter_context(limits.connected(home))
        with pytest.raises(TooManyConnections):
            connections.enter_context(limits.connected(home))
        connections.close()
        connections.enter_context(limits.connected(home))
