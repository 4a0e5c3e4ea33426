"""The dialog that shows a test image in a terminal that claims to have images, and asks whether it is there."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from doolhof.engine import Colour, Treasure
from doolhof.storage import terminals
from doolhof.text.language import _
from doolhof.tui.images.detection import Protocol
from doolhof.tui.painting.canvas import Canvas
from doolhof.tui.painting.corridor import draw_corridor
from doolhof.tui.screens.dialog import Answer, Question
from doolhof.tui.widgets.picture import Picture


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
