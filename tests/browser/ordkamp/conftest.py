"""A module's tests share one desktop and one phone, since a new window costs more than most tests.

Each test still comes as a new visitor. One that alters the browser itself uses `new_page`.
"""

import pytest

from tests.browser.helpers import DESKTOP, PHONE, address
from tests.browser.windows import Windows


@pytest.fixture(scope="module")
def shared_windows(browser):
    with Windows(browser) as windows:
        yield windows, {}


@pytest.fixture
def borrow(shared_windows, server):
    windows, pages = shared_windows
    borrowed = []

    def borrow_page(screen):
        width = screen["viewport"]["width"]
        if width not in pages:
            pages[width] = windows.open(screen)
        borrowed.append((pages[width], screen))
        return pages[width]

    yield borrow_page
    for page, screen in borrowed:
        page.goto(address(server, "/healthz"))  # Or a late reply might bring the cookie back.
        page.evaluate("localStorage.clear()")
        page.unroute_all()
        page.set_viewport_size(screen["viewport"])
        page.context.clear_cookies()
    windows.assert_no_errors()


@pytest.fixture
def page(borrow):
    return borrow(DESKTOP)


@pytest.fixture
def phone(borrow):
    return borrow(PHONE)


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def any_page(request, borrow):
    return borrow(request.param)
