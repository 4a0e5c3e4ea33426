"""The simplest widgets: a box, a text, and a box that can draw moving things over everything in it."""

from collections.abc import Sequence
from functools import cached_property

from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from doolhof.tui.base_app import BaseApp
from doolhof.tui.painting.overlays import Overlay
from doolhof.tui.painting.strips import CellOverlay, with_overlays


class Box(Widget):
    """A container, and the base of the game's other widgets. It shows the overlays of an `OverlayBox` round it."""

    app = getters.app(BaseApp)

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
        under = [self.screen.get_widget_at(region.right - 1, y) for y in region.line_range if region]
        right = max((area.right for widget, area in under if widget is not self), default=region.right)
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
