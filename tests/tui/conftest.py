import pytest

from doolhof.web.listeners import Listeners
from tests.sitting import OPEN_SITTINGS, patch_textual


@pytest.fixture(autouse=True)
def quick_app(monkeypatch):
    patch_textual(monkeypatch)
    yield
    while OPEN_SITTINGS:
        OPEN_SITTINGS[-1].close()


@pytest.fixture
def phones():
    phones = Listeners(wants_phones=True, host="127.0.0.1", port=0)
    yield phones
    phones.close()
