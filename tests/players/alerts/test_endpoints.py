"""The list of push services, as a pure function: nothing here connects."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yarl import URL

from ordspil.errors import BadInput
from ordspil.players.alerts.endpoints import allowed_service, read_origins
from ordspil.web.settings import Settings

ADDED = read_origins(" http://127.0.0.1:9000/, HTTPS://Push.Example:443,")


@pytest.mark.parametrize(
    ("origin", "path"),
    [
        ("https://fcm.googleapis.com", "/fcm/send/a-b:C_d"),
        ("https://jmt17.google.com", "/fcm/send/a"),
        ("https://updates.push.services.mozilla.com", "/wpush/v2/gAA="),
        ("https://web.push.apple.com", "/QGx"),
        ("https://wns2-par02p.notify.windows.com", "/w/?token=a%2b"),
        ("https://fcm.googleapis.com", ":443/a"),
        ("http://127.0.0.1:9000", "/a"),
        ("https://push.example", ""),
    ],
)
def test_known_and_added_services_are_allowed(origin, path):
    assert allowed_service(origin + path, ADDED) == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com./a",
        "https://fcm-googleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example@fcm.googleapis.com/a",
        "https://other.example\\.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example?.push.apple.com/a",
        "https://other.example/.push.apple.com",
        "https://web.puſh.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a HTTP/1.1",
        " https://fcm.googleapis.com/a",
        pytest.param("https://fcm.googleapis.com/" + "a" * 2048, id="too long"),
        "http://127.0.0.1:9001/a",
        "http://127.0.0.1:90000/a",
        "https://127.0.0.1:9000/a",
        "http://localhost:9000/a",
        "file:///a",
    ],
)
def test_any_other_endpoint_is_refused(endpoint):
    assert allowed_service(endpoint, ADDED) is None


@given(st.lists(st.sampled_from([*"/\\@:?#.%[] \t", "other.example", "443", "push.example"])))
def test_the_http_client_sees_the_origin_that_was_allowed(pieces):
    endpoint = "https://push.example" + "".join(pieces)
    if allowed_service(endpoint, ADDED):
        url = URL(endpoint, encoded=True)
        assert (url.host, url.port, url.user) == ("push.example", 443, None)


@pytest.mark.parametrize("typed", ["a.example", "https://a.example/push", "http://a:0", "*"])
def test_a_bad_origin_is_an_error_that_names_it(monkeypatch, typed):
    monkeypatch.setenv("ORDSPIL_PUSH_ORIGINS", f"https://good.example,{typed}")
    with pytest.raises(BadInput, match="ORDSPIL_PUSH_ORIGINS") as raised:
        Settings.read()
    assert f"{typed!r} is not an origin" in str(raised.value)
