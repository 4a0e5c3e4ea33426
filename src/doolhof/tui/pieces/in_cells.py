"""The pieces in cells: as pixel art where that fits, and otherwise as emoji or letters."""

from collections.abc import Sequence
from functools import cache

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Treasure
from doolhof.text.language import N_
from doolhof.tui.canvas.grid import Canvas, Sprite, cells, centred
from doolhof.tui.canvas.look import Blend, Look, Paint
from doolhof.tui.canvas.pixels import CLEAR, Pixels, blank, draw_pixels, put_pixels, rounded, sprite_of
from doolhof.tui.canvas.strips import CellOverlay, Overlay, Point
from doolhof.tui.pieces import pixel_art, symbols
from doolhof.tui.pieces.face import Face
from doolhof.tui.pieces.pixel_art import SMALL, picture, size_in
from doolhof.tui.pieces.tile_cells import tile_in_cells

_POINTERS = {(0, 1): "▼", (0, -1): "▲", (1, 0): "►", (-1, 0): "◄"}
_HANDS, _HANDS_IN_ASCII = "👆👉👇👈", ("/\\", "->", "\\/", "<-")
_ARROW_DOWN = ("######", ".####.", "..##..")
_SMALLEST_TILE = 6  # pixels a side
_SPARKLE = (".#.", "#o#", ".#.")
_HEART = (".##.##.", "#o#####", "#######", ".#####.", "..###..", "...#...")


class CellPieces:
    """A `name` is a treasure, a colour for its pawn, or an icon's name. Each piece is as large as fits in its area."""

    FRAME_TIME = 1 / 100  # seconds between two frames of an animation, besides the time to draw one
    HAND_STAYS_IN_MARGIN = True
    BETTER_PICTURES = N_("For real pictures, press {key}.")

    def __init__(self, look: Look) -> None:
        self._look = look
        self.card_heights = (12, 6, 4, 1) if look.half_blocks else (1,)  # in rows

    def is_small_on(self, tile_height: int) -> bool:
        """Whether to tell the players how to get better pictures."""
        return self._look.half_blocks and not pixel_art.size_on(tile_height, self._look)

    def tile(self, face: Face, height: int) -> Sprite:
        return tile_in_cells(face, height, self._look)

    def picture(self, canvas: Canvas, area: Region, name: str, fg: Paint = "text", *, faded: bool = False) -> None:
        """On the background that is there."""
        if size := size_in(area, name, self._look):
            pixels = picture(name, size)
            if faded:
                pixels = [[paint and Blend(paint, "box", 0.85) for paint in row] for row in pixels]
            draw_pixels(canvas, centred(area, size, 1).x, 2 * area.y + area.height - size // 2, pixels)
        elif not faded:  # an emoji cannot be greyed
            canvas.write_in_the_middle(area, [symbols.of(self._look, name)], fg)

    def icon(self, canvas: Canvas, area: Region, name: str, fg: Paint, behind: Paint, *, faded: bool = False) -> None:
        """Pixel art has no outline, so it gets a background of its own."""
        if size_in(area, name, self._look) and not faded:
            canvas.fill(area, behind)
        self.picture(canvas, area, name, fg, faded=faded)

    def pawn(self, canvas: Canvas, area: Region, colour: Colour) -> None:
        """The animal on white, with its colour round it where there is room."""
        if not (size := size_in(area, colour, self._look)):
            canvas.fill(area := centred(area, min(4, area.width), 1), colour)
            bg = "white" if self._look.has_shades else colour
            canvas.centre(area, symbols.pawn(self._look, colour), f"on-{bg}", bg, bold=True)
            return
        in_pixels = Region(area.x, 2 * area.y, area.width, 2 * area.height)
        counter = centred(in_pixels, size + 2, size + 2).intersection(in_pixels)
        draw_pixels(canvas, *counter.offset, blank(*counter.size, f"day-{colour}-stage"))
        draw_pixels(canvas, *centred(in_pixels, size, size).offset, blank(size, size, "white"))
        self.picture(canvas, area, colour)

    def portrait(self, canvas: Canvas, area: Region, colour: Colour, behind: Paint) -> None:
        """For a face to choose."""
        if size_in(area, colour, self._look):
            self.icon(canvas, area, colour, "text", behind)
        else:
            self.pawn(canvas, area, colour)

    def winner(self, canvas: Canvas, above: Region, colour: Colour, *, crowned: bool, hopping: bool) -> None:
        """A pawn that stands at the bottom of the area. It wears the crown only if that fits."""
        largest = pixel_art.HUGE if crowned and above.height >= 16 else pixel_art.LARGE
        fitting = (
            size for size in (largest, pixel_art.LARGE) if size <= min(above.width, 2 * above.height - 4 * crowned)
        )
        if not self._look.half_blocks:
            self.pawn(canvas, above._replace(y=above.bottom - 1 - hopping, height=1), colour)
            return
        size = next(fitting, SMALL)
        x, y = centred(above, size, 1).x, 2 * (above.bottom - hopping) - size
        draw_pixels(canvas, x, y, picture(colour, size))
        crown = pixel_art.LARGE if size == pixel_art.HUGE else SMALL
        if crowned and 2 * above.height >= size + 4:
            draw_pixels(canvas, x + (size - crown) // 2, y - crown + size // 6 + 1, picture(Treasure.CROWN, crown))

    def card_width(self, rows: int) -> int:
        return 2 * rows

    def card(self, canvas: Canvas, area: Region, shows: Treasure | Colour | None, kind: str) -> None:
        """A treasure, or a colour's home. The `kind` is "card" for one to find, and "found" for one that has been."""
        name = "home" if isinstance(shows, Colour) else shows or ""
        canvas.fill(area, symbols.behind(name, f"{kind}-face") if self._look.has_shades else kind)
        if isinstance(shows, Colour) and (size := size_in(area, name, self._look)):
            x, y = centred(area, size, 1).x, 2 * area.y + area.height - size // 2
            draw_pixels(canvas, x, y, picture(name, size, shows))
        elif shows:
            self.picture(canvas, area, name, "on-white" if self._look.has_shades else f"on-{kind}")
        if shows and kind == "found" and area.height > 1:
            canvas.write(area.right - 1, area.bottom - 1, "✓", "on-found", "found", bold=True)

    def prize(self, canvas: Canvas, area: Region, treasure: Treasure, kind: str, *, is_earned: bool) -> None:
        """The `kind` is "medal" or "sticker". One that is not earned is faint."""
        rim, ground = ("paint-y", "paint-h") if kind == "medal" else ("paint-p", "white")
        if not (size := size_in(area, treasure, self._look)):
            colour = ("yellow" if kind == "medal" else "found") if is_earned else "box"
            canvas.fill(place := centred(area, min(area.width, 8), min(area.height, 3)), colour)
            sign = symbols.treasure(self._look, treasure) if is_earned else "?"
            canvas.write_in_the_middle(place, [sign], f"on-{colour}" if is_earned else "dim")
            return
        side = min(area.width, 2 * area.height, size + 4) // 2 * 2
        pixels = [list(row) for row in rounded(side, rim if side > size else ground)]
        put_pixels(pixels, 1, 1, rounded(side - 2, ground))
        put_pixels(pixels, (side - size) // 2, (side - size) // 2, picture(treasure, size))
        if not is_earned:
            pixels = [[paint and Blend(paint, "page", 0.85) for paint in row] for row in pixels]
        draw_pixels(canvas, centred(area, side, 1).x, 2 * area.y + area.height - side // 2, pixels)

    def card_backs(self, canvas: Canvas, area: Region, count: int) -> None:
        """A fan of cards, face down, from the left of the area."""
        if area.height < SMALL // 2:
            canvas.write(area.x, area.y, " ".join("▮" * count)[: area.width], "card-text")
            return
        back = _card_back(width := 2 * area.height - 2, 2 * area.height)
        for x in range(area.x, area.right - width + 1, 3 if 3 * count + width <= area.width else 2)[:count]:
            canvas.paste(x, area.y, back)

    def arrow(self, canvas: Canvas, area: Region, direction: tuple[int, int], fg: str, *, barred: bool) -> None:
        across, down = direction
        if self._look.half_blocks and min(area.width, 2 * area.height) > 2 and not barred:
            shape = _pixels(_ARROW_DOWN, fg)[:: across + down]
            pixels = list(zip(*shape, strict=True)) if across else shape
            place = centred(Region(area.x, 2 * area.y, area.width, 2 * area.height), len(pixels[0]), len(pixels))
            draw_pixels(canvas, *place.offset, pixels)
        else:
            sign = "✕" if barred else _POINTERS[direction]
            canvas.centre(area._replace(y=area.y + area.height // 2), sign * 2, fg, bold=True)

    # What lies over the board. Points are on the screen.

    def moving_piece(self, piece: Treasure | Colour, centre: Point, tile_height: int) -> Overlay:
        if size := pixel_art.size_on(tile_height, self._look):
            return self._over(_on_counter(piece, size), centre)
        canvas = Canvas(4, 1, self._look)
        if isinstance(piece, Colour):
            self.pawn(canvas, canvas.area, piece)
        else:
            self.card(canvas, canvas.area, piece, "found")
        lowered = 2 if self._look.half_blocks and tile_height == 4 else 0  # as the room is, on a tile of that height
        # An emoji that lay across the edge between two tiles would not be shown, so it keeps to even columns.
        return CellOverlay(2 * round((centre[0] - 1) / 2) - 1, (round(centre[1]) + lowered - 1) // 2, canvas.rows)

    def star(self, centre: Point, tile_height: int) -> Overlay:
        if pixel_art.size_on(tile_height, self._look):
            return self._over(_pixels(_SPARKLE, "paint-y"), centre)
        return CellOverlay(
            round(centre[0]), round(centre[1]) // 2, [cells(self._look.spell("★"), "accent", "page", True)]
        )

    def heart(self, centre: Point, tile_height: int) -> Overlay:
        if self._look.half_blocks:
            return self._over(_pixels(_HEART, "paint-r"), centre)
        sprite = [cells(self._look.spell(" ♥ "), "on-red", "red", True)]
        return CellOverlay(round(centre[0]) - 1, round(centre[1]) // 2, sprite)

    def hand_sizes(self, tile_height: int) -> list[tuple[int, int]]:
        """In columns and rows, the largest first."""
        return [(4, 1), (2, 1)]

    def hand(self, place: Region, quarter_turns: int) -> Overlay:
        """With no turns it points up."""
        margin, sign = " " * (place.width // 2 - 1), (_HANDS_IN_ASCII if self._look.ascii else _HANDS)[quarter_turns]
        return CellOverlay(place.x, place.y, [cells(margin + sign + margin, "on-card", "card", True)])

    def waiting_spare(self, face: Face, centre: Point, side: int) -> Overlay | None:
        """Only in a margin that is deep enough for a tile. The panel always shows it."""
        if side < _SMALLEST_TILE:
            return None
        sprite = self.tile(face, side // 2)
        return CellOverlay(round(centre[0] - side / 2), round(centre[1] - side / 2) // 2, sprite)

    def no_entry(self, centre: Point, tile_height: int) -> Overlay | None:
        """For the wall that ends a way. In cells nothing lies on a wall, and the square itself has crosses."""
        return None

    def _over(self, pixels: Pixels, centre: Point) -> CellOverlay:
        x, y = round(centre[0] - len(pixels[0]) / 2), round(centre[1] - len(pixels) / 2)
        canvas = Canvas(len(pixels[0]), (y % 2 + len(pixels) + 1) // 2, self._look, CLEAR)
        draw_pixels(canvas, 0, y % 2, pixels)
        return CellOverlay(x, y // 2, canvas.rows)


def _pixels(rows: Sequence[str], paint: str) -> Pixels:
    return [[{"#": paint, "o": "white"}.get(dot, CLEAR) for dot in row] for row in rows]


@cache
def _on_counter(piece: Treasure | Colour, size: int) -> Pixels:
    side, rim = size + 4, f"day-{piece}-stage" if isinstance(piece, Colour) else "paint-y"
    pixels = [list(row) for row in rounded(side, rim)]
    put_pixels(pixels, 1, 1, rounded(side - 2, symbols.behind(piece, "day-badge")))
    put_pixels(pixels, 2, 2, picture(piece, size))
    return pixels


@cache
def _card_back(width: int, height: int) -> Sprite:
    """A lattice within a border. The size is in pixels."""
    pixels = blank(width, height, "card-back")
    for y in range(1, height - 1):
        for x in range(1, width - 1):
            on_the_lattice = (abs(2 * x - width + 1) + abs(2 * y - height + 1)) % 8 == 2
            pixels[y][x] = Blend("card", "card-back") if on_the_lattice else "card"
    return sprite_of(pixels)
