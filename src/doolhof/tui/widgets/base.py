"""The simplest widgets: a box, a text, a picture, and a box that can draw moving things over everything in it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, Self

from textual import getters
from textual.app import RenderResult
from textual.errors import NoWidget
from textual.geometry import Offset, Region
from textual.renderables.blank import Blank
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from doolhof.tui.base_app import BaseApp
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.strips import CellOverlay, Overlay, cropped, strip_of, with_overlays
from doolhof.tui.canvas.targets import Target


def widget_at(screen: Screen[Any], spot: Offset) -> Widget | None:
    """There is none if the window has shrunk since the spot was reported."""
    with suppress(NoWidget):
        return screen.get_widget_at(*spot)[0]
    return None


class Box(Widget):
    """A container, and the base of the game's other widgets. It shows the overlays of an `OverlayBox` round it."""

    app = getters.app(BaseApp)

    def render(self) -> RenderResult:
        """Textual would show the name of a box that has nothing in it."""
        return Blank(self.background_colors[1])

    def render_lines(self, crop: Region) -> list[Strip]:
        strips = self.own_lines(crop)
        overlays = [each for each in self.overlays_to_draw() if isinstance(each, CellOverlay)]
        if not overlays:
            return strips
        return with_overlays(strips, crop.translate(self.region.offset), overlays, self.app.look)

    def overlays_to_draw(self) -> Sequence[Overlay]:
        return self._overlay_box.overlays if self._overlay_box else ()

    def own_lines(self, crop: Region) -> list[Strip]:
        """The widget without the overlays."""
        return super().render_lines(crop)

    @cached_property
    def _overlay_box(self) -> "OverlayBox | None":
        return next((node for node in self.ancestors_with_self if isinstance(node, OverlayBox)), None)


class OverlayBox(Box):
    """Textual's widgets are opaque rectangles, so a pawn that walks across tiles is drawn by each widget under it.

    An overlay of images is drawn by `images.writer` instead, when the widgets under it are repainted.
    """

    overlays: Sequence[Overlay] = ()

    def show_overlays(self, overlays: Sequence[Overlay]) -> None:
        if overlays != self.overlays:
            changed, self.overlays = (*self.overlays, *overlays), overlays
            if changed:
                self.refresh(*(self._to_repaint(overlay.region).translate(-self.region.offset) for overlay in changed))

    def _to_repaint(self, region: Region) -> Region:
        """On to the right edge of the widgets there: Textual blanks an emoji if a repaint ends in the middle of it."""
        region = region.intersection(self.region)
        under = [widget_at(self.screen, Offset(region.right - 1, y)) for y in region.line_range if region]
        right = max((each.region.right for each in under if each and each is not self), default=region.right)
        return Region.from_corners(region.x, region.y, right, region.bottom)


class Text(Static, Box):
    """Plain text, spelled as the terminal can show it. It is never read as markup, so it may hold a player's name."""

    def __init__(self, text: str = "", *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(markup=False, id=id, classes=classes)
        self.update(self.app.look.spell(text), layout=False)

    def show(self, text: str) -> None:
        if (spelled := self.app.look.spell(text)) != self.content:
            height = self.styles.height
            self.update(spelled, layout=height is None or height.is_auto)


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

    def draw_apart(
        self, draw: Callable[Concatenate[Canvas, P], object], *arguments: P.args, **_none: P.kwargs
    ) -> Sprite:
        """What `show` would show."""
        canvas = Canvas(*self.outer_size, self.app.look)
        if self.outer_size:
            draw(canvas, *arguments, **_none)
        return canvas.rows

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

    def area_of(self, target: Target) -> Region | None:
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
