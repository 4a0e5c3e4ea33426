"""Help: the rules and the keys on one page, and the treasures' names and the board's marks on another."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll

from doolhof.engine.kinds import Kind
from doolhof.text import commands
from doolhof.text.commands import Command
from doolhof.text.kinds import rules
from doolhof.text.language import _
from doolhof.tui.controller.selection import DIRECTIONS
from doolhof.tui.painting.hints import key_name
from doolhof.tui.painting.legend import draw_legend
from doolhof.tui.screens.base import bind
from doolhof.tui.screens.menu import MenuScreen
from doolhof.tui.screens.settings import SettingsScreen
from doolhof.tui.widgets.base import Box, Text
from doolhof.tui.widgets.picture import Picture


class HelpScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bind(Command.WHOSE_CARD, "settings")]

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self._kind = kind

    def compose_page(self) -> ComposeResult:
        keys, meanings = zip(*self._keys(), strict=True)
        with Box(id="rules-and-keys"):
            with VerticalScroll(id="rules", can_focus=False):
                yield Text(_("How to play"), classes="heading")
                for heading, text in rules(self._kind):
                    yield Text(heading, classes="accent")
                    yield Text(text, classes="rule")
            with VerticalScroll(id="keys", can_focus=False):
                yield Text(_("Keys"), classes="heading")
                with Box(classes="row"):
                    yield Text(
                        "\n".join(self.app.look.shorten(key, 9) for key in keys), id="key-names", classes="accent"
                    )
                    yield Text("\n".join(meanings), id="key-meanings")
                yield Text(_("With the mouse: click an arrow twice, and then a lit square."), classes="dim")
        with Box(id="legend"):
            yield Text(_("Treasures and signs"), classes="heading")
            yield Picture().show(draw_legend)

    def _keys(self) -> list[tuple[str, str]]:
        keys = self.app.settings.keys
        directions = [keys[command] for command in (Command.LEFT, Command.DOWN, Command.UP, Command.RIGHT)]
        sets = ("".join(map(key_name, four)) for four in zip(*directions, strict=False))
        turning = (*keys[Command.TURN], *keys[Command.TURN_BACK])
        others = (command for command in keys if command not in (*DIRECTIONS, Command.TURN, Command.TURN_BACK))
        return [
            (" ".join(sets), _("choose an arrow or square")),
            ("b 1", _("choose it by name")),
            (" ".join(map(key_name, turning)), _("turn the spare either way")),
            *((" ".join(map(key_name, keys[command])), commands.description(command)) for command in others),
        ]

    def footer_labels(self) -> dict[str, str]:
        other_page = _("How to play").lower() if self.has_class("-legend") else _("treasures and signs")
        return {Command.RIGHT: other_page, Command.CANCEL: "", Command.WHOSE_CARD: _("settings")}

    def action_move(self, across: int, down: int) -> None:
        if across:
            self.toggle_class("-legend")
            self.refresh_bindings()
        for column in self.query(VerticalScroll):
            column.scroll_relative(y=down)

    def action_settings(self) -> None:
        self.app.push_screen(SettingsScreen())

    def action_confirm(self) -> None:
        self.close()

    def action_help(self) -> None:
        self.close()

    def on_click(self, event: events.Click) -> None:
        if event.screen_y < self.size.height - 1:  # the footer's keys are buttons
            self.close()
