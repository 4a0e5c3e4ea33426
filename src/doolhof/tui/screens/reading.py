"""The base of the screens that only show text: the arrow keys scroll it, and Enter or Esc closes it."""

from textual.containers import VerticalScroll

from doolhof.text.commands import Command
from doolhof.tui.screens.menu import MenuScreen


class ReadingScreen(MenuScreen):
    """Its page must have one `VerticalScroll`."""

    def footer_labels(self) -> dict[str, str]:
        return {Command.CANCEL: ""}

    def action_move(self, across: int, down: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=down)

    def action_confirm(self) -> None:
        self.close()
