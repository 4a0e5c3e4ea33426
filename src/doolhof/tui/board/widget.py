"""The board: a widget for each column, and four margins with the arrows and the names of the rows and columns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from textual.app import ComposeResult
from textual.geometry import Offset, Region
from textual.strip import Strip

from doolhof.engine.squares import Square
from doolhof.tui.board.layout import Layout
from doolhof.tui.board.margins import Margins, draw_margins
from doolhof.tui.board.scene import Scene, faces
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.strips import cropped, strip_of
from doolhof.tui.canvas.targets import ArrowTarget, Target
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.face import Face
from doolhof.tui.widgets.base import Box, LargePicture


class ColumnView(Box):
    """Textual repaints from a widget's left edge, so with a widget for each column a tile is repainted by itself."""

    tiles: Sequence[Sequence[Strip]] = ()  # each as its rows

    def own_lines(self, crop: Region) -> list[Strip]:
        return cropped([strip for tile in self.tiles for strip in tile], crop)


@lru_cache(maxsize=1024)
def _strips_of(face: Face, height: int, look: Look) -> Sequence[Strip]:
    return [strip_of(row, look) for row in pieces_for(look).tile(face, height)]


class BoardView(Box):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self._columns = [ColumnView() for _column in range(layout.shape.size)]
        self._grid = Box(*self._columns, id="tiles")
        self._margins = {side: LargePicture(id=f"{side}-margin") for side in ("top", "left", "right", "bottom")}
        self._shown: tuple[Scene, object] | None = None
        self._faces: dict[Square, Face] = {}
        self.place(layout, layout.surround)

    def compose(self) -> ComposeResult:
        yield self._margins["top"]
        yield Box(self._margins["left"], self._grid, self._margins["right"], id="between-margins")
        yield self._margins["bottom"]

    def place(self, layout: Layout, area: Region) -> None:
        self._geometry = layout
        self.screen_layout = layout.moved_to(area.x, area.y)  # where the squares and arrows are on the screen
        self.styles.offset = area.x, area.y
        parts = ((self, layout.surround), (self._grid, layout.board))
        for widget, part in (*parts, *zip(self._margins.values(), _margin_areas(layout), strict=True)):
            widget.styles.width, widget.styles.height = part.width, part.height

    def show(self, scene: Scene) -> None:
        drawn_for, look = (self._geometry, self.app.appearance), self.app.look
        if self._shown == (scene, drawn_for):
            return
        before = self._faces if self._shown and self._shown[1] == drawn_for else {}
        self._shown, self._faces = (scene, drawn_for), faces(scene)
        for squares, column in zip(zip(*self._geometry.shape.rows, strict=True), self._columns, strict=True):
            column.tiles = [_strips_of(self._faces[square], self._geometry.height, look) for square in squares]
        changed = [square for square, face in self._faces.items() if face != before.get(square)]
        may_replace = before and look.images and self.screen.is_active
        to_repaint = [each for each in changed if not (may_replace and self._replace_image(each, before[each]))]
        for square in to_repaint:
            height = self._geometry.height
            self._columns[square.column].refresh(Region(0, square.row * height, 2 * height, height))
        if changed != to_repaint:
            self._margins["top"].refresh(Region(0, 0, 1, 1))  # the new images go out with the next frame
        margins = _margin_sprites(Margins.of(scene), self._geometry, look)
        for picture, sprite in zip(self._margins.values(), margins, strict=True):
            picture.show(Canvas.paste, 0, 0, sprite)

    def _replace_image(self, square: Square, old: Face) -> bool:
        """Without Textual, which is quicker. False if Textual must repaint that tile after all."""
        look, height = self.app.look, self._geometry.height
        was, now = (pieces_for(look).tile(face, height) for face in (old, self._faces[square]))
        return self.app.image_output.replace(self.screen_layout.tile(square), was, now)

    def sprites_of(self, scene: Scene) -> Iterator[Sprite]:
        """Each part of that scene in turn, drawn but not shown. Showing it afterwards is quick."""
        look, height = self.app.look, self._geometry.height
        for face in faces(scene).values():
            _strips_of(face, height, look)
            yield pieces_for(look).tile(face, height)
        yield from _margin_sprites(Margins.of(scene), self._geometry, look)

    def target_at(self, spot: Offset) -> Target | None:
        return next((target for target, area in self._targets().items() if area.contains(*spot)), None)

    def area_of(self, target: Target) -> Region | None:
        return self._targets().get(target)

    def _targets(self) -> dict[Target, Region]:
        layout = self.screen_layout
        squares: dict[Target, Region] = {square: layout.tile(square) for square in layout.shape.squares}
        return squares | {ArrowTarget(arrow): layout.margin(arrow) for arrow in layout.shape.arrows}


@lru_cache(maxsize=64)
def _margin_sprites(margins: Margins, layout: Layout, look: Look) -> list[Sprite]:
    canvas = Canvas(layout.surround.width, layout.surround.height, look)
    draw_margins(canvas, layout, margins)
    return [[row[area.x : area.right] for row in canvas.rows[area.y : area.bottom]] for area in _margin_areas(layout)]


def _margin_areas(layout: Layout) -> tuple[Region, Region, Region, Region]:
    """Top, left, right and bottom."""
    board, outer = layout.board, layout.surround
    top, left = outer._replace(height=board.y), board._replace(x=0, width=board.x)
    return top, left, left._replace(x=board.right), top._replace(y=board.bottom)
