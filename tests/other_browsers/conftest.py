"""A new WebKit or Firefox for each test, the size of a phone. A script error fails the test."""

import pytest

from tests.other_browsers.firefox import firefox
from tests.other_browsers.page import Page
from tests.other_browsers.webkit import webkit
from tests.support.api import Player

# What Safari leaves for the page on an iPhone 13 mini.
PHONE = (375, 629)


@pytest.fixture(params=[webkit, firefox])
def browser(request, tmp_path):
    with request.param(tmp_path) as started:
        yield started


@pytest.fixture
def page(browser, server):
    page = Page(browser, server)
    page.resize(*PHONE)
    yield page
    assert browser.errors() == []


@pytest.fixture
def player(page, server):
    """An API client that is the same visitor as the page."""
    page.open("/api/me")
    with Player(server, cookies=page.browser.cookies()) as client:
        yield client
