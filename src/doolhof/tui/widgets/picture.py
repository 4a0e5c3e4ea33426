"""A widget that shows what a function from `painting` draws. The stylesheet gives it its size."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, Self

from textual.geometry import Offset, Region
from textual.strip import Strip

from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.strips import cropped, strip_of
from doolhof.tui.painting.targets import Target
from doolhof.tui.widgets.base import Box

P = ParamSpec("P")


class Picture(Box):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._draw: Callable[..., object] = lambda canvas: None
        self._arguments: tuple[object, ...] = ()
        self._drawn_for: object = None  # the size and appearance for which the two below hold
        self._canvas = Canvas(0, 0, self.app.look)
        self._strips: list[Strip] = []

    def show(self, draw: Callable[Concatenate[Canvas, P], object], *arguments: P.args, **_none: P.kwargs) -> Self:
        """Show what `draw(canvas, *arguments)` draws. Nothing is repainted if that is what it shows already."""
        if (draw, arguments) != (self._draw, self._arguments):
            self._draw, self._arguments = draw, arguments
            self.repaint()
        return self

    def repaint(self) -> None:
        self._drawn_for = None
        self.refresh()

    @property
    def canvas(self) -> Canvas:
        if self._drawn_for != (wanted := (self.outer_size, self.app.appearance)):
            self._drawn_for, self._canvas, self._strips = wanted, Canvas(*self.outer_size, self.app.look), []
            if self.outer_size:
                self._draw(self._canvas, *self._arguments)
        return self._canvas

    def own_lines(self, crop: Region) -> list[Strip]:
        canvas = self.canvas
        self._strips = self._strips or [strip_of(row, canvas.look) for row in canvas.rows]
        return cropped(self._strips, crop)

    def target_at(self, spot: Offset) -> Target | None:
        """What a click on that cell of the screen is aimed at."""
        return self.canvas.target_at(*(spot - self.region.offset))

    def area_of(self, target: Target) -> Rect | None:
        """Where on the screen that target can be clicked, if it is in this picture."""
        area = self.canvas.area_of(target) if self.region else None
        return area and area._replace(x=area.x + self.region.x, y=area.y + self.region.y)


class LargePicture(Picture):
    """Only the rows that differ are repainted. It draws at once, so its function must cope with an outdated size."""

    def repaint(self) -> None:
        before, was_drawn_for, self._drawn_for = self._canvas.rows, self._drawn_for, None
        if was_drawn_for != (self.outer_size, self.app.appearance):
            self.refresh()
            return
        pairs = enumerate(zip(before, self.canvas.rows, strict=True))
        if changed := [Region(0, y, len(new), 1) for y, (old, new) in pairs if old != new]:
            self.refresh(*changed)
