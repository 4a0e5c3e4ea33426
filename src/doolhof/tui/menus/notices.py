"""What the app itself asks or says about the terminal: whether it shows images, and that its window is too small."""

from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Size

from doolhof.engine import Colour, Treasure
from doolhof.text.language import _
from doolhof.tui.board.layout import SMALLEST_WINDOW
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces.pictures import draw_corridor
from doolhof.tui.widgets.base import Picture, Text
from doolhof.tui.widgets.dialog import YesOrNo
from doolhof.tui.widgets.screen import BaseScreen


class ImageTest(YesOrNo):
    def __init__(self) -> None:
        text = _("If so, the game is played with pictures like these. You can change that in Settings, under Look.")
        super().__init__(_("Do you see a fox, a crown and an owl?"), text)

    def compose_body(self) -> ComposeResult:
        yield Picture(id="test-image").show(_draw_test_image)
        yield from super().compose_body()


def _draw_test_image(canvas: Canvas) -> None:
    canvas.fill(canvas.area, "box")
    draw_corridor(canvas, (Colour.RED, Treasure.CROWN, Treasure.OWL))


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
