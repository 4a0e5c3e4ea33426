"""A tile's floor and walls, in pixels."""

from functools import cache, lru_cache
from itertools import product

from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST, Tile
from doolhof.tui.painting import pixel_art
from doolhof.tui.painting.canvas import Rect
from doolhof.tui.painting.face import MIDDLE, Face, Goal, Halo, Wall
from doolhof.tui.painting.look import Blend, Look, Paint
from doolhof.tui.painting.pixels import Pixels, blank, put_pixels, rounded

_CORNER = 0  # the part that is wall on every tile


class FloorAndWalls:
    def __init__(self, face: Face, height: int, look: Look) -> None:
        self.face, self.look, self.side = face, look, 2 * height
        self.picture = pixel_art.size_on(height, look)
        self.light = "day" if self.picture else "night"
        self.thick = _thickness(height, self.picture)
        self.room = Rect(0, 0, self.side, self.side).grown(-self.thick, -self.thick)  # where the corridors meet
        # A pawn takes its whole tile if it is to play, or if thin walls leave no room for a counter.
        self.filled_by_pawn = face.mover or (bool(face.pawns) and self.thick == 1)
        self.wall, self.floor = self._wall(), self._floor()

    def role(self, name: str) -> str:
        return f"{self.light}-{name}"

    def _wall(self) -> str:
        face = self.face
        if self.filled_by_pawn:
            return face.pawns[0]
        if face.cursor and face.lit:
            return "cursor"
        if face.goal:
            return "near" if face.goal is Goal.NEAR else "goal"
        return f"{face.owner.colour}-home" if face.owner else face.wall

    def _floor(self) -> str:
        face = self.face
        if self.filled_by_pawn:
            return f"{face.pawns[0]}-stage" if self.picture else "stage-lit" if face.lit else "stage"
        if face.lit:
            return "lit"
        return {Wall.LINE: "pushed", Wall.ODD: "floor-odd"}.get(face.wall, "floor")

    def _floor_of(self, part: int) -> str:
        face = self.face
        if self.filled_by_pawn:
            return self.floor
        if face.goal and (part == MIDDLE or (self.picture and not face.lit)):
            return "prize"
        if face.path & part:
            return f"{face.walker}-floor" if face.walker else "path"
        return self.floor

    def pixels(self) -> list[list[Paint]]:
        face = self.face
        floors = tuple(self.role(self._floor_of(part)) for part in (NORTH, EAST, SOUTH, WEST, MIDDLE))
        bevelled = self.picture > 0 and self.look.depth == "truecolour" and not self.filled_by_pawn
        pixels = list(map(list, _bare(face.tile, self.side, self.thick, self.role(self.wall), floors, bevelled)))
        if face.striped and self.look.has_shades and not self.filled_by_pawn:
            self._stripe_the_walls(pixels)
        if face.halo and self.look.half_blocks:
            self._repaint_walls(pixels, self._edge(face.halo), "white" if self.picture else self.role(face.halo.colour))
        if face.mover and self.picture:
            for x, y in product((0, self.side - 2), repeat=2):
                put_pixels(pixels, x, y, blank(2, 2, "white"))
        elif (
            face.pawns and self.picture and not self.filled_by_pawn
        ):  # a counter; the tile's edge still shows each opening
            put_pixels(
                pixels, self.room.x - 1, self.room.y - 1, rounded(self.room.width + 2, f"day-{face.pawns[0]}-stage")
            )
        elif face.pawns and self.look.half_blocks and self.room.height == 2:  # no room for its colour but on the walls
            self._repaint_walls(pixels, self.room.grown(1, 1), self.role(face.pawns[0]))
        return pixels

    def _stripe_the_walls(self, pixels: list[list[Paint]]) -> None:
        parts, step = _parts(self.side, self.thick), 1 if self.picture else 2  # signs keep to whole cells
        for y, x in product(range(self.side), repeat=2):
            if not parts[y][x] & (self.face.tile | MIDDLE):
                pixels[y][x] = self.role("stripe" if (x // step + y // step) * step // 2 % 2 else "stripe-odd")

    def _edge(self, halo: Halo) -> Rect:
        x, width = {-1: (0, 1), 0: (0, self.side), 1: (self.side - 1, 1)}[halo.across]
        y, height = {-1: (0, 1), 0: (0, self.side), 1: (self.side - 1, 1)}[halo.down]
        return Rect(x, y, width, height)

    def _repaint_walls(self, pixels: list[list[Paint]], area: Rect, paint: Paint) -> None:
        parts = _parts(self.side, self.thick)
        for y, x in product(range(area.y, area.bottom), range(area.x, area.right)):
            if not parts[y][x] & (self.face.tile | MIDDLE):
                pixels[y][x] = paint


def _thickness(height: int, picture: int) -> int:
    if picture:
        return min(height - picture // 2, round(height * 0.42))
    return 2 * max(1, round(height * 0.29))  # whole cells, which need no half blocks


@cache
def _parts(side: int, thick: int) -> list[list[int]]:
    """For each pixel, the side whose corridor would cover it."""
    bands = [-1] * thick + [0] * (side - 2 * thick) + [1] * thick
    parts = {(0, 0): MIDDLE, (0, -1): NORTH, (1, 0): EAST, (0, 1): SOUTH, (-1, 0): WEST}
    rows = [[parts.get((across, down), _CORNER) for across in bands] for down in bands]
    if thick == 1:  # thin walls need stout posts to show where they end
        for x, y in product((0, 1, side - 2, side - 1), repeat=2):
            rows[y][x] = _CORNER
    return rows


@lru_cache(maxsize=512)
def _bare(tile: Tile, side: int, thick: int, wall: str, floors: tuple[str, ...], bevelled: bool) -> Pixels:
    open_parts = {
        part: floor
        for part, floor in zip((NORTH, EAST, SOUTH, WEST, MIDDLE), floors, strict=True)
        if part & (tile | MIDDLE)
    }
    pixels: list[list[Paint]] = [[open_parts.get(part, wall) for part in row] for row in _parts(side, thick)]
    if bevelled:  # so that each tile stands apart, like cardboard
        last = side - 1
        for x, y in {*product(range(side), (0, last)), *product((0, last), range(side))}:
            paint = pixels[y][x]
            if paint == wall and thick == 1:
                continue
            if last in (x, y):
                pixels[y][x] = Blend(paint, "black", 0.3 if paint == wall else 0.07)
            elif paint == wall:
                pixels[y][x] = Blend(paint, "white", 0.08)
    return pixels
