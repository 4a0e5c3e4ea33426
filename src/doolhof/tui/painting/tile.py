"""One tile, with whatever lies and stands on it, at any size."""

from functools import lru_cache
from itertools import product

from doolhof.engine.pieces import Colour
from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect, Sprite
from doolhof.tui.painting.face import MIDDLE, Face, Wall
from doolhof.tui.painting.look import Look, Paint
from doolhof.tui.painting.pixels import Pixels, blank, put_pixels, rounded, sprite_of
from doolhof.tui.painting.walls import FloorAndWalls


@lru_cache(maxsize=1024)
def tile_sprite(face: Face, height: int, look: Look) -> Sprite:
    ground = FloorAndWalls(face, height, look)
    canvas = Canvas(ground.side, height, look)
    painter = _PixelArtPainter(canvas, ground) if ground.picture else _SymbolPainter(canvas, ground)
    painter.paint()
    return canvas.rows


class _Painter:
    def __init__(self, canvas: Canvas, ground: FloorAndWalls) -> None:
        self.canvas, self.ground, self.face, self.look = canvas, ground, ground.face, ground.look
        right, bottom = canvas.area.width - 2, canvas.area.height - 1
        self.corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)]  # wall on every tile, so they hide nothing

    def mark_the_walls(self, *, treasure_shows: bool, pawns_shown: int = 1) -> None:
        face, canvas, fg = self.face, self.canvas, self._fg_on_the_wall()
        if face.cursor:
            marks = ("┏━", "━┓", "┗━", "━┛") if face.lit else ("✕ ", " ✕") * 2
            for (x, y), mark in zip(self.corners, marks, strict=True):
                canvas.write(x, y, mark, *((fg, self._wall) if face.lit else ("on-red", "red")), bold=True)
        elif face.goal:
            for (x, y), star in zip(self.corners, ("★ ", " ★") * 2, strict=True):
                canvas.write(x, y, star, fg, self._wall, bold=True)
        if face.owner and len(face.pawns) < 2:
            place = Rect(0, 0 if face.tile & SOUTH else canvas.area.height - 1, canvas.area.width)
            canvas.fill(place, self._wall)
            canvas.centre(place, canvas.look.shorten(face.owner.name, place.width), fg, bold=True)
        if face.treasure and not treasure_shows:
            sign = symbols.treasure(self.look, face.treasure)
            canvas.write(
                *self.corners[1], sign, "on-card", "card" if face.goal else self.ground.role("badge"), bold=True
            )
        for colour, corner in zip(face.pawns[pawns_shown:], (2, 3, 0), strict=False):
            bg = self.ground.role(f"{colour}-floor" if self.ground.picture else f"{colour}-home")
            canvas.write(*self.corners[corner], symbols.pawn(self.look, colour), f"on-{colour}", bg, bold=True)

    @property
    def _wall(self) -> Paint:
        return self.ground.role(self.ground.wall)

    def _fg_on_the_wall(self) -> Paint:
        dark_in_16 = self.look.depth == "16" and self.ground.wall.startswith(("red", "blue", "near"))
        return "on-card" if dark_in_16 else self.ground.role("on-wall")


class _PixelArtPainter(_Painter):
    def paint(self) -> None:
        face, size, room = self.face, self.ground.picture, self.ground.room
        self._pixels = self.ground.pixels()
        if not self.ground.filled_by_pawn:
            self._dot_the_floor()
        if face.wall is Wall.FIXED and not face.pawns and self.ground.thick > 1:
            for x, y in product((room.x - 1, room.right), (room.y - 1, room.bottom)):
                self._pixels[y][x] = "day-rivet"
        two = size > pixel_art.SMALL and bool(face.pawns) and (face.treasure is not None or len(face.pawns) > 1)
        self._share_the_counter(face.pawns[2 if two and not face.treasure else 1 :])
        if two:
            self._side_by_side(pixel_art.SMALL if size == pixel_art.LARGE else pixel_art.LARGE)
        elif face.pawns:
            self._in_the_middle(pixel_art.pawn(face.pawns[0], size), self._hop)
        elif face.treasure:
            self._in_the_middle(pixel_art.of(face.treasure, size))
        elif face.owner:
            self._in_the_middle(pixel_art.home(face.owner.colour, size))
        self.canvas.rows = sprite_of(self._pixels)
        self.mark_the_walls(treasure_shows=two or not face.pawns, pawns_shown=2 if two and not face.treasure else 1)

    def _share_the_counter(self, others: tuple[Colour, ...]) -> None:
        """Pawns that are only pips each colour a piece of it."""
        ground = self.ground
        x, y, side, _side = ground.room.grown(1, 1) if ground.thick > 1 else ground.room
        for number, colour in enumerate(others):
            top, bottom = (side * share // len(others) for share in (number, number + 1))
            put_pixels(self._pixels, x + side // 2, y + top, blank(side // 2, bottom - top, f"day-{colour}-stage"))

    def _side_by_side(self, size: int) -> None:
        """The pawn in front, and behind it the treasure or else a second pawn."""
        face, room = self.face, self.ground.room.grown(1, 1) if self.ground.thick > 2 else self.ground.room
        if face.treasure:
            ground, picture = "day-prize" if face.goal else "day-badge", pixel_art.of(face.treasure, size)
        else:
            ground, picture = f"day-{face.pawns[1]}-stage", pixel_art.pawn(face.pawns[1], size)
        put_pixels(self._pixels, room.right - size, room.y, blank(size, size, ground))
        put_pixels(self._pixels, room.right - size, room.y, picture)
        y = room.bottom - size - self._hop
        put_pixels(self._pixels, room.x, y, rounded(size, f"day-{face.pawns[0]}-stage"))
        put_pixels(self._pixels, room.x, y, pixel_art.pawn(face.pawns[0], size))

    @property
    def _hop(self) -> int:
        return 1 if self.face.hopping else 0

    def _in_the_middle(self, picture: Pixels, raised: int = 0) -> None:
        margin = (self.ground.side - len(picture)) // 2
        put_pixels(self._pixels, margin, margin - raised, picture)

    def _dot_the_floor(self) -> None:
        """Dots say what the floor's colour says, for eyes that do not tell the colours apart."""
        face, middle, last = self.face, self.ground.side // 2 - 1, self.ground.side - 1
        dots = {
            NORTH: Rect(middle, 0, 2, 1),
            SOUTH: Rect(middle, last, 2, 1),
            WEST: Rect(0, middle, 1, 2),
            EAST: Rect(last, middle, 1, 2),
        }
        if not (face.pawns or face.treasure or face.owner):
            dots[MIDDLE] = Rect(middle, middle, 2, 2)
        walked = f"day-{face.walker}-stage" if face.walker else "day-path-dot"
        for part, dot in dots.items():
            if face.path & part:
                put_pixels(self._pixels, dot.x, dot.y, blank(dot.width, dot.height, walked))
            elif face.lit and part & (face.tile | MIDDLE):
                put_pixels(self._pixels, dot.x, dot.y, blank(dot.width, dot.height, "day-dot"))


class _SymbolPainter(_Painter):
    def paint(self) -> None:
        face, canvas, room = self.face, self.canvas, self.ground.room
        canvas.rows = sprite_of(self.ground.pixels())
        if not self.look.has_shades:
            self._texture_the_walls()
        elif face.wall is Wall.FIXED and not face.pawns:
            for x, y in product((room.x - 2, room.right + 1), (room.y // 2 - 1, room.bottom // 2)):
                if canvas.rows[y][x][0] == " ":  # and not cut in half by the mover's halo
                    canvas.write(x, y, "•", "night-rivet")
        x, y = canvas.area.height - 1, (canvas.area.height - 1) // 2
        self._dot_the_floor(x, y)
        side_by_side = room.height > 2
        if face.pawns:
            self._stand(face.pawns[0], x, y, below=side_by_side and face.treasure is not None)
        if face.treasure and face.pawns and side_by_side:
            canvas.write(
                x, y, symbols.treasure(self.look, face.treasure), "on-card", "card" if face.goal else "night-badge"
            )
        elif face.treasure and not face.pawns:
            canvas.write(x, y, symbols.treasure(self.look, face.treasure), self._fg_at(x, y), bold=True)
        elif face.owner and not face.pawns:
            canvas.write(x, y, symbols.home(self.look), self._fg_at(x, y), bold=True)
        self.mark_the_walls(treasure_shows=side_by_side or not face.pawns)

    def _stand(self, colour: Colour, x: int, y: int, *, below: bool) -> None:
        room, bg = self.ground.room, symbols.behind_pawn(self.look, colour, moving=self.face.mover)
        if self.face.hopping:
            bg = colour
        self.canvas.fill(Rect(room.x, room.y // 2, room.width, room.height // 2), bg if self.face.mover else colour)
        self.canvas.write(x, y + 1 if below else y, symbols.pawn(self.look, colour), f"on-{bg}", bg, bold=True)

    def _fg_at(self, x: int, y: int) -> Paint:
        light_in_16 = not self.look.has_shades and self.canvas.rows[y][x][2] in ("night-lit", "night-path")
        return "night-dot" if light_in_16 else "night-on-floor"

    def _dot_the_floor(self, x: int, y: int) -> None:
        """Dots say what the floor's colour says, for eyes and terminals that do not tell the colours apart."""
        face, (_x, _y, width, height) = self.face, self.canvas.area
        spots = {MIDDLE: (x, y), NORTH: (x, 0), SOUTH: (x, height - 1), WEST: (0, y), EAST: (width - 2, y)}
        for part, spot in spots.items():
            if face.path & part:
                walked = f"night-{face.walker}" if face.walker else "night-dot" if face.mover else "night-path-dot"
                self.canvas.write(*spot, "••", walked)
            elif face.lit and part & (face.tile | MIDDLE):
                self.canvas.write(*spot, "··", "night-dot")

    def _texture_the_walls(self) -> None:
        texture, fg = self._texture(), "night-rivet" if self.ground.wall == "fixed" else "night-on-wall"
        for row in self.canvas.rows:
            row[:] = [(texture, fg, cell[2], False) if cell[2] == self._wall else cell for cell in row]

    def _texture(self) -> str:
        wall, solid = self.ground.wall, self.face.wall is Wall.FIXED
        if self.face.striped and not self.face.mover:
            return "/"
        if self.face.mover or wall in ("cursor", "near"):
            return ":" if self.look.ascii else " "
        if self.look.ascii:
            return "=" if wall == "line" else "%" if solid else "#"
        if self.look.depth == "16":
            return {"line": "░", "fixed": "▒"}.get(wall, "░" if self.face.owner else " ")
        return "▓" if wall == "line" else "▒" if solid else "░"
