"""What the app itself asks or says about the terminal: whether it shows images, and that its window is too small."""

from collections.abc import Callable
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Size

from doolhof.engine import Colour, Treasure
from doolhof.storage import terminals
from doolhof.text.language import _
from doolhof.tui.board.layout import SMALLEST_WINDOW
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces.tile import draw_corridor
from doolhof.tui.terminal.detection import Protocol
from doolhof.tui.widgets.base import Picture, Text
from doolhof.tui.widgets.dialog import Answer, Question
from doolhof.tui.widgets.screen import BaseScreen


class ImageTest(Question):
    """Esc gives cells too, but asks again the next time."""

    def __init__(self, terminal: str, protocol: Protocol, go_on: Callable[[], None]) -> None:
        self.app.use_images(protocol, known_to_work=True)
        yes, no = Answer(_("Yes"), partial(self._remember, True)), Answer(_("No"), partial(self._remember, False))
        text = _("If so, the game is played with pictures like these. You can change that in Settings, under Pieces.")
        super().__init__(_("Do you see a fox, a crown and an owl?"), text, yes, no=no)
        self._terminal, self._protocol, self._go_on = terminal, protocol, go_on
        self._cancelled = partial(self._continue, False)

    def compose_body(self) -> ComposeResult:
        yield Picture(id="test-image").show(_draw_test_image)
        yield from super().compose_body()

    def _remember(self, shown: bool) -> None:
        terminals.remember_images(self._terminal, shown=shown)
        self._continue(shown)

    def _continue(self, with_images: bool) -> None:
        self.app.use_images(self._protocol, known_to_work=with_images)
        self._go_on()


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
