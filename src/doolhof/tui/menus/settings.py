"""The settings and the keys. Each change shows at once and is stored at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Footer, OptionList

from doolhof.engine import Colour, Treasure
from doolhof.storage.keys import DEFAULT_KEYS, Keys, key_error
from doolhof.text import commands, language
from doolhof.text.commands import Command, key_name
from doolhof.text.language import LANGUAGES, _
from doolhof.tui.pieces.tile import draw_corridor
from doolhof.tui.terminal.keyboard import key_as_in_settings
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import ActionButton, Choice, ItemList
from doolhof.tui.widgets.menu import MenuScreen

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


class KeysScreen(MenuScreen):
    _error = ""
    _highlighted = 0

    def heading(self) -> str:
        return _("Keys")

    def compose_page(self) -> ComposeResult:
        keys, look = self.app.settings.keys, self.app.look
        names = {command: look.shorten(" ".join(map(key_name, keys[command])), 14) for command in Command}
        lines = ItemList((f"{names[command]:15}{commands.description(command)}" for command in Command), id="commands")
        lines.highlighted = self._highlighted
        yield lines
        with Box(classes="buttons"):
            yield ActionButton(_("Usual keys"), lambda: self._store(DEFAULT_KEYS), id="usual")
            yield ActionButton(_("Back"), self.close)
        yield Text(look.shorten(self._error, 200), id="fault", classes="alert")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._highlighted, command = event.option_index, list(Command)[event.option_index]
        self.app.push_screen(NewKeyDialog(commands.description(command), lambda key: self._bind(command, key)))

    def _bind(self, command: Command, key: str) -> None:
        keys = self.app.settings.keys
        if fault := key_error(key, command, keys):
            self.query_one("#fault", Text).show(fault)
        else:
            self._store({**keys, command: (key,)})

    def _store(self, keys: Keys) -> None:
        self._error = self.app.change_settings(keys=keys)
        self.call_later(self.rebuild)


class NewKeyDialog(ModalScreen[None], inherit_bindings=False):
    """It has no bindings, so that any key can be the answer."""

    def __init__(self, title: str, callback: Callable[[str], None]) -> None:
        super().__init__()
        self._title, self._callback = title, callback

    def compose(self) -> ComposeResult:
        with Box(id="dialog"):
            yield Text(self._title, classes="heading")
            yield Text(_("Press the new key, or Esc to keep the old one."), id="dialog-text")
        yield Footer()  # empty: it covers the keys of the screen below

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.is_active:
            self.dismiss()
            if event.key != "escape":
                self._callback(key_as_in_settings(event))

    def on_click(self) -> None:
        if self.is_active:
            self.dismiss()
