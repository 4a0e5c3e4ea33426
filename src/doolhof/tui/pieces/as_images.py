"""The pieces as real images. `CellPieces` says what each method is for."""

import math

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Treasure
from doolhof.text.language import N_
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.images import Drawing, ImageOverlay, Placed, draw_image, image_sprite
from doolhof.tui.canvas.look import Look, Paint
from doolhof.tui.canvas.strips import Overlay, Point
from doolhof.tui.pieces import drawings
from doolhof.tui.pieces.face import Face
from doolhof.tui.pieces.tile_drawing import framed, tile_drawing


class ImagePieces:
    FRAME_TIME = 1 / 60  # every frame differs, and more of them would only flood the terminal
    HAND_STAYS_IN_MARGIN = False
    BETTER_PICTURES = N_("Try a larger window.")

    def __init__(self, look: Look) -> None:
        self._look = look
        self.card_heights = tuple(range(12, 0, -1))

    def is_small_on(self, tile_height: int) -> bool:
        return tile_height < 4

    def tile(self, face: Face, height: int) -> Sprite:
        return image_sprite(tile_drawing(face, self._look), 2 * height, height, "page", self._look)

    def picture(self, canvas: Canvas, area: Region, name: str, fg: Paint = "text", *, faded: bool = False) -> None:
        draw_image(
            canvas, area, drawings.faded(name) if faded else drawings.piece(name, 100 if area.height < 2 else 88)
        )

    def icon(self, canvas: Canvas, area: Region, name: str, fg: Paint, behind: Paint, *, faded: bool = False) -> None:
        self.picture(canvas, area, name, faded=faded)

    def pawn(self, canvas: Canvas, area: Region, colour: Colour) -> None:
        draw_image(canvas, area, drawings.pawn(colour, self._look))

    def portrait(self, canvas: Canvas, area: Region, colour: Colour, behind: Paint) -> None:
        self.pawn(canvas, area, colour)

    def winner(self, canvas: Canvas, above: Region, colour: Colour, *, crowned: bool, hopping: bool) -> None:
        rows = min(above.height, above.width * 3 // 4, 12) if crowned else min(above.height, above.width * 2 // 5, 6)
        canvas.fill(place := above._replace(y=above.bottom - rows, height=rows), "box")
        if crowned:
            draw_image(canvas, place, drawings.crowned(colour, self._look, hopping=hopping))
        else:
            self.pawn(canvas, place, colour)

    def card_width(self, rows: int) -> int:
        return math.ceil(1.6 * rows)

    def card(self, canvas: Canvas, area: Region, shows: Treasure | Colour | None, kind: str) -> None:
        if area.height == 1 and isinstance(shows, Treasure):
            canvas.fill(area, f"{kind}-face")
            self.picture(canvas, area, shows)
        else:
            draw_image(canvas, area, drawings.card(shows, kind, self._look))

    def prize(self, canvas: Canvas, area: Region, treasure: Treasure, kind: str, *, is_earned: bool) -> None:
        draw_image(canvas, area, drawings.prize(treasure, kind, is_earned=is_earned))

    def card_backs(self, canvas: Canvas, area: Region, count: int) -> None:
        columns = min(area.width, self.card_width(area.height) + (count - 1) * max(3, area.height) // 3)
        drawing = drawings.card_backs(count, columns / 2 / area.height, self._look)
        draw_image(canvas, area._replace(width=columns), drawing)

    def arrow(self, canvas: Canvas, area: Region, direction: tuple[int, int], fg: str, *, barred: bool) -> None:
        draw_image(canvas, area, drawings.arrow(direction, drawings.colours(self._look)[fg], barred=barred))

    def moving_piece(self, piece: Treasure | Colour, centre: Point, tile_height: int) -> Overlay:
        drawing = drawings.pawn(piece, self._look) if isinstance(piece, Colour) else drawings.badge(piece)
        return _over(drawing, centre, 1.6 * tile_height)

    def star(self, centre: Point, tile_height: int) -> Overlay:
        return _over(drawings.piece("star"), centre, 1 + tile_height / 3)

    def heart(self, centre: Point, tile_height: int) -> Overlay:
        return _over(drawings.piece("heart"), centre, 1.3 * tile_height)

    def hand_sizes(self, tile_height: int) -> list[tuple[int, int]]:
        return [(2 * rows, rows) for rows in range(min(tile_height, 4), 0, -1)]

    def hand(self, place: Region, quarter_turns: int) -> Overlay:
        return _over(drawings.hand(quarter_turns), (place.x + place.width / 2, 2 * place.y + place.height), place.width)

    def waiting_spare(self, face: Face, centre: Point, side: int) -> Overlay | None:
        return _over(framed(face, self._look), centre, side)

    def no_entry(self, centre: Point, tile_height: int) -> Overlay | None:
        return _over(drawings.no_entry(self._look), centre, tile_height)


def _over(drawing: Drawing, centre: Point, side: float) -> ImageOverlay:
    """A square one, with its side in the same pixels as its centre."""
    x, y = centre[0] - side / 2, (centre[1] - side / 2) / 2
    region = Region.from_corners(math.floor(x), math.floor(y), math.ceil(x + side), math.ceil(y + side / 2))
    return ImageOverlay(region, (Placed(drawing, x, y, side, side / 2),))
