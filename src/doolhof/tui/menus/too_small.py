"""The notice that covers everything while the window is too small."""

from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Size

from doolhof.text.language import _
from doolhof.tui.board.layout import SMALLEST_WINDOW
from doolhof.tui.widgets.base import Text
from doolhof.tui.widgets.screen import BaseScreen


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST_WINDOW[0] or size.height < SMALLEST_WINDOW[1]


class TooSmallScreen(BaseScreen):
    def compose(self) -> ComposeResult:
        yield Text()

    @on(events.Resize)
    @on(events.ScreenResume)
    def _show_size(self) -> None:
        if not is_too_small(self.app.size):
            self.close()
            return
        columns, rows = self.app.size
        self.query_one(Text).show(
            _(
                "Doolhof needs 80x23. This window is {columns}x{rows}. Make it larger to go on.",
                columns=columns,
                rows=rows,
            )
        )
