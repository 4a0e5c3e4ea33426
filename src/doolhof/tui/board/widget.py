"""The board: a widget for each tile, and four margins with the arrows and the names of the rows and columns."""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from textual import work
from textual.app import ComposeResult
from textual.geometry import Offset, Region
from textual.strip import Strip

from doolhof.tui.board.layout import Layout
from doolhof.tui.board.margins import Margins, draw_margins
from doolhof.tui.board.overlays import waiting_spare
from doolhof.tui.board.scene import Scene, faces, spare_face
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.images import ImageOverlay
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.strips import cropped, strip_of
from doolhof.tui.canvas.targets import ArrowTarget, Target
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.face import Face
from doolhof.tui.widgets.base import Box, LargePicture


class TileView(Box):
    """One square. Textual repaints whole widgets, so a widget for each keeps a key's repaint small."""

    _strips: Sequence[Strip] = ()

    def show(self, strips: Sequence[Strip]) -> None:
        if strips is not self._strips:
            self._strips = strips
            self.refresh()

    def own_lines(self, crop: Region) -> list[Strip]:
        return cropped(self._strips, crop)


@lru_cache(maxsize=1024)
def _strips_of(face: Face, height: int, look: Look) -> Sequence[Strip]:
    return [strip_of(row, look) for row in pieces_for(look).tile(face, height)]


class BoardView(Box):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.tiles = {square: TileView() for square in layout.shape.squares}
        # Textual draws every widget whose parent overlaps what has changed. With columns, that is fewer of them.
        columns = zip(*layout.shape.rows, strict=True)
        self._grid = Box(
            *(Box(*(self.tiles[square] for square in column), classes="column") for column in columns), id="tiles"
        )
        self._margins = {side: LargePicture(id=f"{side}-margin") for side in ("top", "left", "right", "bottom")}
        self._shown: object = None
        self._prepared_for: object = None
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
        if self._shown == (wanted := (scene, self._geometry, self.app.appearance)):
            return
        self._shown = wanted
        for square, face in faces(scene).items():
            self.tiles[square].show(_strips_of(face, self._geometry.height, self.app.look))
        self._show_margins(Margins.of(scene))

    def prepare_for(self, scene: Scene) -> None:
        """While the player thinks, draw the images that their next key may need."""
        if self.app.look.images and self._prepared_for != (wanted := (scene.maze, scene.shifting, self._geometry)):
            self._prepared_for = wanted
            self._prepare(scene._replace(hopping=False))

    @work(exclusive=True)
    async def _prepare(self, scene: Scene) -> None:
        look, output = self.app.look, self.app.image_output
        arrows = scene.maze.board.arrows if scene.shifting else ()
        one_for_each_size = {self._geometry.margin(arrow)[2:]: arrow for arrow in reversed(arrows)}.values()
        for arrow, tile in product(one_for_each_size, scene.maze.spare.rotations):
            await asyncio.sleep(0.001)
            spare = waiting_spare(spare_face(scene._replace(spare=tile)), arrow, self._geometry, look)
            if isinstance(spare, ImageOverlay):
                output.prepare_overlay(spare)
        done = set(faces(scene).values())
        for choice in scene.choices():
            for face in set(faces(choice).values()) - done:
                await asyncio.sleep(0.001)  # a key goes first
                output.prepare(pieces_for(look).tile(face, self._geometry.height))
                done.add(face)

    def _show_margins(self, margins: Margins) -> None:
        canvas = Canvas(self._geometry.surround.width, self._geometry.surround.height, self.app.look)
        draw_margins(canvas, self._geometry, margins)
        for picture, area in zip(self._margins.values(), _margin_areas(self._geometry), strict=True):
            picture.show(Canvas.paste, 0, 0, [row[area.x : area.right] for row in canvas.rows[area.y : area.bottom]])

    def target_at(self, spot: Offset) -> Target | None:
        return next((target for target, area in self._targets().items() if area.contains(*spot)), None)

    def area_of(self, target: Target) -> Region | None:
        return self._targets().get(target)

    def _targets(self) -> dict[Target, Region]:
        layout = self.screen_layout
        squares: dict[Target, Region] = {square: layout.tile(square) for square in self.tiles}
        return squares | {ArrowTarget(arrow): layout.margin(arrow) for arrow in layout.shape.arrows}


def _margin_areas(layout: Layout) -> tuple[Region, Region, Region, Region]:
    """Top, left, right and bottom."""
    board, outer = layout.board, layout.surround
    top, left = outer._replace(height=board.y), board._replace(x=0, width=board.x)
    return top, left, left._replace(x=board.right), top._replace(y=board.bottom)
