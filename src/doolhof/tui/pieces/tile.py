"""One tile, with whatever lies and stands on it, at any size: as an image, in pixel art, with emoji or in textures."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from textual.geometry import Region

from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST, Tile
from doolhof.tui.canvas.grid import Canvas, Sprite, centred
from doolhof.tui.canvas.images import image_sprite
from doolhof.tui.canvas.look import Blend, Look, Paint
from doolhof.tui.canvas.pixels import Pixels, blank, put_pixels, rounded, sprite_of
from doolhof.tui.pieces import pixel_art, symbols
from doolhof.tui.pieces.face import MIDDLE, Face, Goal, Owner, Wall
from doolhof.tui.pieces.tile_drawing import tile_drawing
from doolhof.tui.pieces.walls import FloorAndWalls


@lru_cache(maxsize=1024)
def tile_sprite(face: Face, height: int, look: Look) -> Sprite:
    if look.images:
        return image_sprite(tile_drawing(face, look), 2 * height, height, "page", look)
    ground = FloorAndWalls(face, height, look)
    canvas = Canvas(ground.side, height, look)
    painter = _PixelArtPainter if ground.picture else _EmojiPainter if look.has_shades else _TexturePainter
    painter(canvas, ground).paint()
    return canvas.rows


class _Painter:
    def __init__(self, canvas: Canvas, ground: FloorAndWalls) -> None:
        self.canvas, self.ground, self.face, self.look = canvas, ground, ground.face, ground.look
        right, bottom = canvas.area.width - 2, canvas.area.height - 1
        self.corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)]  # wall on every tile, so they hide nothing
        self.wall: Paint = ground.role(ground.wall)

    def paint(self) -> None:
        raise NotImplementedError

    def mark_the_walls(self, *, treasure_shows: bool, pawns_shown: int = 1) -> None:
        face, canvas, fg = self.face, self.canvas, self._fg_on_the_wall()
        if face.cursor:
            marks = ("┏━", "━┓", "┗━", "━┛") if face.lit else ("✕ ", " ✕") * 2
            for (x, y), mark in zip(self.corners, marks, strict=True):
                canvas.write(x, y, mark, *((fg, self.wall) if face.lit else ("on-red", "red")), bold=True)
        elif face.treasure_owner:
            self._mark_the_treasures_owner(face.treasure_owner)
        elif face.goal:
            for (x, y), star in zip(self.corners, ("★ ", " ★") * 2, strict=True):
                canvas.write(x, y, star, fg, self.wall, bold=True)
        if face.home_owner and not face.pawns:
            place = Region(0, 0 if face.tile & SOUTH else canvas.area.height - 1, canvas.area.width, 1)
            canvas.fill(place, self.wall)
            canvas.centre(place, canvas.look.shorten(face.home_owner.name, place.width), fg, bold=True)
        if face.treasure and not treasure_shows:
            sign = symbols.treasure(self.look, face.treasure)
            canvas.write(*self.corners[1], sign, "on-card", self.badge, bold=True)
        for colour, corner in zip(face.pawns[pawns_shown:], (2, 3, 0), strict=False):
            bg = self.ground.role(f"{colour}-floor" if self.look.has_shades else f"{colour}-home")
            canvas.write(*self.corners[corner], symbols.pawn(self.look, colour), f"on-{colour}", bg, bold=True)

    def _mark_the_treasures_owner(self, owner: Owner) -> None:
        """The corners take their colour, and one has their initial. Within reach, the others have stars."""
        star = "★" if self.face.goal is Goal.NEAR else " "
        initial = self.look.spell(owner.name).strip()[:1].upper()[:1]
        for (x, y), mark in zip(self.corners, (initial, f" {star}", f"{star} ", f" {star}"), strict=True):
            self.canvas.fill(Region(x, y, 2, 1), owner.colour)
            self.canvas.write(x, y, mark or " ", f"on-{owner.colour}", bold=True)

    @property
    def badge(self) -> Paint:
        """The background of a treasure that has made way for a pawn."""
        return self.ground.role("prize" if self.face.goal else "badge")

    def dot_with_characters(self, x: int, y: int) -> None:
        """Dots say what the floor's colour says, for eyes and terminals that do not tell the colours apart."""
        face, role, (_x, _y, width, height) = self.face, self.ground.role, self.canvas.area
        spots = {MIDDLE: (x, y)}
        if self.ground.room.x > 1:
            spots |= {NORTH: (x, 0), WEST: (0, y), EAST: (width - 2, y)}
        if self.ground.room.bottom <= self.ground.side - 2:
            spots[SOUTH] = x, height - 1
        for part, spot in spots.items():
            if face.path & part:
                self.canvas.write(*spot, "••", role(face.walker or ("dot" if face.mover else "path-dot")), bold=True)
            elif face.lit and part & (face.tile | MIDDLE):
                self.canvas.write(*spot, "··", role("dot"), bold=True)

    def _fg_on_the_wall(self) -> Paint:
        dark_in_16 = self.look.depth == "16" and self.ground.wall.startswith(("red", "blue", "near"))
        return "on-card" if dark_in_16 else self.ground.role("on-wall")


class _PixelArtPainter(_Painter):
    def paint(self) -> None:
        face, size, room = self.face, self.ground.picture, self.ground.room
        self._pixels = self.ground.pixels()
        self._dot_the_floor()
        if face.wall is Wall.FIXED and not face.pawns and room.x > 1:
            for x, y in product((room.x - 1, room.right), (room.y - 1, room.bottom)):
                self._pixels[y][x] = "day-rivet"
        two = size > pixel_art.SMALL and bool(face.pawns) and (face.treasure is not None or len(face.pawns) > 1)
        if two:
            self._side_by_side(pixel_art.SMALL if size == pixel_art.LARGE else pixel_art.LARGE)
        elif face.pawns:
            margin = (self.ground.side - size) // 2
            self._counter(face.pawns[0], margin, margin, size, hopping=face.hopping)
        elif face.treasure:
            self._in_the_middle(pixel_art.of(face.treasure, size))
        elif face.owner:
            self._in_the_middle(pixel_art.home(face.owner.colour, size))
        self.canvas.rows = sprite_of(self._pixels)
        self.mark_the_walls(treasure_shows=two or not face.pawns, pawns_shown=2 if two and not face.treasure else 1)

    def _counter(self, colour: Colour, x: int, y: int, size: int, *, hopping: bool = False) -> None:
        """The animal on white, within a rim of its colour if the tile's edge then still shows each opening."""
        if min(x, y, self.ground.side - size - x, self.ground.side - size - y) > 1:
            put_pixels(self._pixels, x - 1, y - 1, rounded(size + 2, f"day-{colour}-stage"))
        put_pixels(self._pixels, x, y, rounded(size, "white"))
        put_pixels(self._pixels, x, y - hopping, pixel_art.of(colour, size))

    def _side_by_side(self, size: int) -> None:
        """The pawn in front, and behind it the treasure or else a second pawn."""
        face, room = self.face, self.ground.room.grow((1, 1, 1, 1)) if self.ground.room.x > 2 else self.ground.room
        if face.treasure:
            put_pixels(self._pixels, room.right - size, room.y, blank(size, size, self.badge))
            put_pixels(self._pixels, room.right - size, room.y, pixel_art.of(face.treasure, size))
        else:
            self._counter(face.pawns[1], room.right - size, room.y, size)
        self._counter(face.pawns[0], room.x, room.bottom - size, size, hopping=face.hopping)

    def _in_the_middle(self, picture: Pixels) -> None:
        margin = (self.ground.side - len(picture)) // 2
        put_pixels(self._pixels, margin, margin, picture)

    def _dot_the_floor(self) -> None:
        """Dots say what the floor's colour says, for eyes that do not tell the colours apart."""
        face, middle, last = self.face, self.ground.side // 2 - 1, self.ground.side - 1
        dots = {
            NORTH: Region(middle, 0, 2, 1),
            SOUTH: Region(middle, last, 2, 1),
            WEST: Region(0, middle, 1, 2),
            EAST: Region(last, middle, 1, 2),
        }
        if not (face.pawns or face.treasure or face.owner):
            dots[MIDDLE] = Region(middle, middle, 2, 2)
        walked = f"day-{face.walker}-stage" if face.walker else "day-path-dot"
        for part, dot in dots.items():
            if face.path & part:
                put_pixels(self._pixels, dot.x, dot.y, blank(dot.width, dot.height, walked))
            elif face.lit and part & (face.tile | MIDDLE):
                put_pixels(self._pixels, dot.x, dot.y, blank(dot.width, dot.height, "day-dot"))


class _EmojiPainter(_Painter):
    def paint(self) -> None:
        face, canvas, room, pixels = self.face, self.canvas, self.ground.room, self.ground.pixels()
        x, y = self.ground.side // 2 - 1, (room.y + room.height // 2 - 1) // 2
        if face.pawns:
            self._counter(pixels, face.pawns[0])
        canvas.rows = sprite_of(pixels)
        if face.pawns:
            bg = face.pawns[0] if face.hopping else "white"
            canvas.write(x, y, symbols.pawn(self.look, face.pawns[0]), "on-white", bg)
        else:
            self.dot_with_characters(x, y)
            if face.treasure or face.owner:
                sign = symbols.treasure(self.look, face.treasure) if face.treasure else symbols.home(self.look)
                canvas.write(x, y, sign, "on-white", "day-badge")
        self.mark_the_walls(treasure_shows=not face.pawns)

    def _counter(self, pixels: list[list[Paint]], colour: Colour) -> None:
        room, paint = self.ground.room, f"day-{colour}-stage"
        if room.width == 2:  # no room for its colour but on the walls
            if not self.face.mover:
                for x, y in self.corners:
                    self.ground.repaint_walls(pixels, Region(x, 2 * y, 2, 2), paint)
        elif self.look.half_blocks and self.canvas.area.height >= 5:
            put_pixels(pixels, room.x - 1, room.y - 1, rounded(room.width + 2, "white" if self.face.mover else paint))
            put_pixels(pixels, room.x, room.y, blank(room.width, room.height, paint))
        else:
            put_pixels(pixels, room.x, room.y, blank(room.width, room.height, paint))
            if self.look.half_blocks and not self.face.mover:  # paler corners make it look round, and smaller
                for x, y in product((room.x, room.right - 1), (room.y, room.bottom - 1)):
                    pixels[y][x] = Blend(paint, self.ground.role(self.ground.floor), 0.6)


class _TexturePainter(_Painter):
    """For ASCII, 16 colours and none: the floor is dark, and the walls are light or textured."""

    def paint(self) -> None:
        face, canvas, room = self.face, self.canvas, self.ground.room
        canvas.rows = sprite_of(self.ground.pixels())
        self._texture_the_walls()
        x, y = canvas.area.height - 1, (canvas.area.height - 1) // 2
        self.dot_with_characters(x, y)
        side_by_side = room.height > 2
        if face.pawns:
            self._stand(face.pawns[0], x, y, below=side_by_side and face.treasure is not None)
        if face.treasure and face.pawns and side_by_side:
            canvas.write(x, y, symbols.treasure(self.look, face.treasure), "on-card", self.badge)
        elif face.treasure and not face.pawns:
            canvas.write(x, y, symbols.treasure(self.look, face.treasure), self._fg_at(x, y), bold=True)
        elif face.owner and not face.pawns:
            canvas.write(x, y, symbols.home(self.look), self._fg_at(x, y), bold=True)
        self.mark_the_walls(treasure_shows=side_by_side or not face.pawns)

    def _stand(self, colour: Colour, x: int, y: int, *, below: bool) -> None:
        room, bg = self.ground.room, symbols.behind_pawn(self.look, colour, moving=self.face.mover)
        if self.face.hopping:
            bg = colour
        self.canvas.fill(Region(room.x, room.y // 2, room.width, room.height // 2), bg if self.face.mover else colour)
        self.canvas.write(x, y + 1 if below else y, symbols.pawn(self.look, colour), f"on-{bg}", bg, bold=True)

    def _fg_at(self, x: int, y: int) -> Paint:
        return "night-dot" if self.canvas.rows[y][x][2] in ("night-lit", "night-path") else "night-on-floor"

    def _texture_the_walls(self) -> None:
        texture, fg = self._texture(), "night-rivet" if self.ground.wall == "fixed" else "night-on-wall"
        for row in self.canvas.rows:
            row[:] = [(texture, fg, cell[2], False) if cell[2] == self.wall else cell for cell in row]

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


_SHAPES = tuple(map(Tile.parse, ("ESW", "EW", "NEW", "EW")))


def draw_corridor(canvas: Canvas, pieces: Sequence[Treasure | Colour | None]) -> None:
    """One tile for each, as high as the canvas and centred on it."""
    area = canvas.area
    x = centred(area, 2 * area.height * len(pieces), area.height).x
    for number, piece in enumerate(pieces):
        face = Face(_SHAPES[number % len(_SHAPES)], Wall.FIXED if number % 2 else Wall.LOOSE)
        face = face._replace(pawns=(piece,)) if isinstance(piece, Colour) else face._replace(treasure=piece)
        canvas.paste(x + 2 * area.height * number, area.y, tile_sprite(face, area.height, canvas.look))
