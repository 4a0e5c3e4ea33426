"""The settings and the keys. Each change shows at once and is stored at once."""

from functools import partial
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Button, Footer, OptionList

from doolhof.engine import Colour, Treasure
from doolhof.storage.keys import DEFAULT_KEYS, Keys, key_error
from doolhof.text import commands, words
from doolhof.text.commands import Command, key_name
from doolhof.text.language import _
from doolhof.tui.board.layout import lay_out
from doolhof.tui.pieces import pixel_art
from doolhof.tui.pieces.pictures import draw_corridor
from doolhof.tui.terminal.keyboard import key_as_in_settings
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.forms import Choice, ItemList
from doolhof.tui.widgets.menu import MenuScreen

_TEST_PICTURE = (Treasure.KEY, Colour.RED, None, Treasure.OWL, Colour.BLUE)
_ASCII = "ascii"  # as a look. The file has a key of its own for it
_PEEK_SECONDS = (1, 2, 3, 5, 10, 20)


class SettingsScreen(MenuScreen):
    _error = ""  # why the last change could not be stored

    def heading(self) -> str:
        return _("Settings")

    def compose_page(self) -> ComposeResult:
        settings, look = self.app.settings, self.app.look
        tile_height = lay_out(*self.app.size).height
        too_large = pixel_art.is_wanted_but_too_large(tile_height, look)
        sample = Picture(id="sample").show(draw_corridor, _TEST_PICTURE)
        sample.styles.height = 5 if too_large else min(tile_height, 7)  # as on the board, in this window
        yield sample
        yield Text(_("This window is too small for large pixel art.") if too_large else "", classes="alert centred")
        chosen = settings._asdict() | {"look": _ASCII if settings.ascii else settings.pieces}
        for name, (label, options) in self._choices().items():
            choice = Choice([(text, value) for value, text in options.items()], chosen[name], id=name)
            yield Box(Text(label), choice, classes="setting")
        yield Box(TextButton(_("Keys"), id="keys"), TextButton(_("Back"), action="screen.back"), classes="buttons")
        yield Text(self._error, id="fault", classes="alert")

    def _choices(self) -> dict[str, tuple[str, dict[Any, str]]]:
        """For each setting, its label and the text of each value."""
        peeks = sorted({*_PEEK_SECONDS, self.app.settings.peek_seconds})
        looks = {
            "auto": _("to suit the terminal"),
            "images": _("real images"),
            "large": _("large pixel art"),
            "small": _("small emoji"),
            _ASCII: _("ASCII only"),
        }
        return {
            "look": (_("Look"), looks),
            "language": (_("Language"), words.languages()),
            "theme": (_("Theme"), words.themes()),
            "animation": (
                _("Animation"),
                {"slow": _("slow"), "normal": _("normal speed"), "fast": _("fast"), "off": _("off")},
            ),
            "peek_seconds": (_("Peek time"), {seconds: f"{seconds:g} s" for seconds in peeks}),
        }

    @on(Button.Pressed, "#keys")
    def _open_keys(self) -> None:
        self.app.push_screen(KeysScreen())

    def on_choice_chosen(self, event: Choice.Chosen) -> None:
        name, value, before = str(event.choice.id), event.value, self.app.appearance
        changes = {name: value}
        if name == "look":
            changes = {"ascii": True} if value == _ASCII else {"ascii": False, "pieces": value}
        self._error = self.app.look.shorten(self.app.change_settings(**changes), 170)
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
            yield TextButton(_("Usual keys"), id="usual")
            yield TextButton(_("Back"), action="screen.back")
        yield Text(look.shorten(self._error, 200), id="fault", classes="alert")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._highlighted, command = event.option_index, list(Command)[event.option_index]
        self.app.push_screen(NewKeyDialog(commands.description(command)), partial(self._bind, command))

    @on(Button.Pressed, "#usual")
    def _restore_usual_keys(self) -> None:
        self._store(DEFAULT_KEYS)

    def _bind(self, command: Command, key: str | None) -> None:
        keys = self.app.settings.keys
        if key is None:
            return
        if fault := key_error(key, command, keys):
            self.query_one("#fault", Text).show(fault)
        else:
            self._store({**keys, command: (key,)})

    def _store(self, keys: Keys) -> None:
        self._error = self.app.change_settings(keys=keys)
        self.call_later(self.rebuild)


class NewKeyDialog(ModalScreen[str | None], inherit_bindings=False):
    """It has no bindings, so that any key can be the answer."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title

    def compose(self) -> ComposeResult:
        with Box(id="dialog"):
            yield Text(self._title, classes="heading")
            yield Text(_("Press the new key, or Esc to keep the old one."), id="dialog-text")
        yield Footer()  # empty: it covers the keys of the screen below

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.is_active:
            self.dismiss(None if event.key == "escape" else key_as_in_settings(event))

    def on_click(self) -> None:
        if self.is_active:
            self.dismiss()
