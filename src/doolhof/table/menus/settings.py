"""The language and the theme."""

from functools import partial

from doolhof.table.menus.position import MenuPage
from doolhof.table.menus.values import Item, Layout, Menu, Section
from doolhof.text import words
from doolhof.text.language import _


class SettingsMenu(MenuPage):
    _error = ""  # why the last change could not be stored

    def menu(self) -> Menu:
        sections = [
            self._section("language", _("Language"), words.languages()),
            self._section("theme", _("Theme"), words.themes()),
        ]
        return Menu(_("Settings"), sections, footnote=self._error or _("The other settings are in the terminal."))

    def _section(self, setting: str, title: str, labels: dict[str, str]) -> Section:
        now = getattr(self.host.settings, setting)
        items = [
            Item(label, partial(self._change, setting, value), chosen=value == now, key=value)
            for value, label in labels.items()
        ]
        return Section(Layout.BUTTONS, items, title)

    def _change(self, setting: str, value: str) -> None:
        self._error = self.host.change_settings(**{setting: value})
