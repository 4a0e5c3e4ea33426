"""The settings. Each change shows at once and is stored at once."""

from functools import partial
from typing import Any

from textual.app import ComposeResult

from doolhof.engine import Colour, Treasure
from doolhof.text import language
from doolhof.text.language import LANGUAGES, _
from doolhof.tui.painting.corridor import draw_corridor
from doolhof.tui.screens.keys import KeysScreen
from doolhof.tui.screens.menu import MenuScreen
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.buttons import ActionButton
from doolhof.tui.widgets.forms import Choice
from doolhof.tui.widgets.picture import Picture

_TEST_PICTURE = (Treasure.KEY, Colour.RED, None, Treasure.OWL, Colour.BLUE)
_PEEK_SECONDS = (1, 2, 3, 5, 10, 20)


class SettingsScreen(MenuScreen):
    _error = ""  # why the last change could not be stored

    def heading(self) -> str:
        return _("Settings")

    def compose_page(self) -> ComposeResult:
        yield Picture(id="test-picture").show(draw_corridor, _TEST_PICTURE)
        for name, (label, options) in self._choices().items():
            shown = [(text, value) for value, text in options.items()]
            choice = Choice(shown, getattr(self.app.settings, name), partial(self._change, name), id=name)
            yield Box(Text(label), choice, classes="setting")
        with Box(classes="buttons"):
            yield ActionButton(_("Keys"), self.opener(KeysScreen), id="keys")
            yield ActionButton(_("Back"), self.close)
        yield Text(self._error, id="fault", classes="alert")

    def _choices(self) -> dict[str, tuple[str, dict[Any, str]]]:
        """For each setting, its label and the text of each value."""
        peeks = sorted({*_PEEK_SECONDS, self.app.settings.peek_seconds})
        colours = {
            "auto": _("as the terminal says"),
            "truecolour": _("millions"),
            "256": "256",
            "16": "16",
            "none": _("none"),
        }
        return {
            "language": (_("Language"), {language.AUTOMATIC: _("as the system"), **LANGUAGES}),
            "theme": (_("Theme"), {"dark": _("dark"), "light": _("light"), "high-contrast": _("high contrast")}),
            "pieces": (
                _("Pieces"),
                {
                    "auto": _("to suit the terminal"),
                    "images": _("real images"),
                    "large": _("large pixel art"),
                    "small": _("small emoji"),
                },
            ),
            "ascii": (_("ASCII only"), {False: _("no"), True: _("yes")}),
            "colours": (_("Colours"), colours),
            "animation": (
                _("Animation"),
                {"slow": _("slow"), "normal": _("normal speed"), "fast": _("fast"), "off": _("off")},
            ),
            "peek_seconds": (_("Peek time"), {seconds: f"{seconds:g} s" for seconds in peeks}),
        }

    def _change(self, name: str, value: object) -> None:
        before = self.app.appearance
        self._error = self.app.look.shorten(self.app.change_settings(**{name: value}), 170)
        self.query_one("#fault", Text).show(self._error)
        if self.app.appearance != before:
            self.call_later(self.rebuild, f"#{name}")
