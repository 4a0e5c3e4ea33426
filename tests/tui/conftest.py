import asyncio
from types import SimpleNamespace

import pytest
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet

from doolhof.tui.phone_options import PhoneOptions
from tests.sitting import OPEN_SITTINGS

_PARSE, _PARSED = Stylesheet._parse_rules, {}


def _parse_once(stylesheet, css, *arguments, **options):
    """Parsing the stylesheets would be a third of the time that each app takes to start."""
    key = css, arguments, tuple(options.items()), tuple(stylesheet._variables.values())
    if key not in _PARSED:
        _PARSED[key] = _PARSE(stylesheet, css, *arguments, **options)
    return _PARSED[key]


@pytest.fixture(autouse=True)
def quick_app(monkeypatch):
    """Textual's timers follow the event loop's clock, repaints come at once, and animations have few frames."""
    monkeypatch.setattr("textual.timer._time", SimpleNamespace(get_time=lambda: asyncio.get_running_loop().time()))
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 1e-9)
    monkeypatch.setattr("doolhof.tui.screens.board._SHORTEST_WAIT", 0.1)
    monkeypatch.setattr("doolhof.tui.screens.end._FRAME", 0.4)
    monkeypatch.setattr(Compositor, "render_update", lambda *_arguments, **_options: None)
    monkeypatch.setattr(Stylesheet, "_parse_rules", _parse_once)
    yield
    while OPEN_SITTINGS:
        OPEN_SITTINGS[-1].close()


@pytest.fixture
def phones():
    phones = PhoneOptions(wanted=True, host="127.0.0.1", port=0)
    yield phones
    phones.close()
