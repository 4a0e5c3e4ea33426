"""Pages in a browser, and games for them."""

from contextlib import ExitStack, closing

import pytest

from tests.web.support import Served
from tools import browsers


@pytest.fixture(scope="module")
def new_page():
    with browsers.browser() as new_page:
        yield new_page


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(cleanup):
    return lambda game, **options: cleanup.enter_context(closing(Served(game, **options)))


@pytest.fixture
def phone(new_page, cleanup):
    """Opens pages. None may have an error in its script, break its policy, or ask another address for anything."""
    pages = []

    def phone(host, colour=None, size=(360, 640), *script):
        pages.append(cleanup.enter_context(closing(new_page(host.url, size, *script))))
        return pages[-1].sit(colour) if colour else pages[-1]

    yield phone
    assert not [fault for page in pages for fault in page.faults]
