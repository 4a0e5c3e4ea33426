"""The dialog that shows a test image in a terminal that claims to have images, and asks whether it is there."""

from textual.app import ComposeResult

from doolhof.engine import Colour, Treasure
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces.pictures import draw_corridor
from doolhof.tui.widgets.base import Picture
from doolhof.tui.widgets.dialog import YesOrNo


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
