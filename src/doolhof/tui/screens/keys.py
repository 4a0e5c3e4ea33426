"""The settings screen on which the players choose the key for each command."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Footer, OptionList

from doolhof.storage.keys import DEFAULT_KEYS, Keys, key_error
from doolhof.text import commands
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.keyboard import key_as_in_settings
from doolhof.tui.painting.hints import key_name
from doolhof.tui.screens.menu import MenuScreen
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.buttons import ActionButton
from doolhof.tui.widgets.forms import ItemList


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
