"""A tile's floor and walls in cells, as pixels of half a cell."""

from functools import cache, lru_cache
from itertools import product

from textual.geometry import Region

from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST, Tile
from doolhof.tui.canvas.look import Blend, Look, Paint
from doolhof.tui.canvas.pixels import Pixels
from doolhof.tui.pieces import pixel_art
from doolhof.tui.pieces.face import MIDDLE, Face, Goal, Halo, Wall

_CORNER = 0  # the part that is wall on every tile
_PARTS = (NORTH, EAST, SOUTH, WEST, MIDDLE)
# For the lowest tiles: where the corridors meet, such that an emoji can stand in the very middle of that.
_ROOMS_FOR_EMOJI = {3: Region(1, 1, 4, 4), 4: Region(2, 3, 4, 4), 5: Region(3, 3, 4, 4)}


class FloorAndWalls:
    def __init__(self, face: Face, height: int, look: Look) -> None:
        self.face, self.look, self.side = face, look, 2 * height
        self.picture = pixel_art.size_on(height, look)
        self.room = _room(height, self.picture, look)  # where the corridors meet
        self.wall, self.floor = self._wall(), self._floor()

    def role(self, name: str) -> str:
        return f"day-{name}" if self.look.has_shades else f"night-{name}"

    def _wall(self) -> str:
        face = self.face
        if face.mover:
            return face.pawns[0]
        if face.cursor and face.lit:
            return "cursor"
        if face.treasure_owner and face.goal is not Goal.NEAR:
            return f"{face.treasure_owner.colour}-home"
        if face.goal:
            return "near" if face.goal is Goal.NEAR else "goal"
        # Round its own pawn, a home with coloured walls would look like the mover's tile.
        at_home = face.owner and face.owner.colour in face.pawns
        return f"{face.owner.colour}-home" if face.owner and not at_home else face.wall

    def _floor(self) -> str:
        if self.face.mover:
            return "stage-lit" if self.face.lit else "stage"
        return "lit" if self.face.lit else "floor"

    def _floor_of(self, part: int) -> str:
        face = self.face
        if face.mover:
            return self.floor
        if face.goal and part == MIDDLE:
            return f"{face.treasure_owner.colour}-floor" if face.treasure_owner and self.look.has_shades else "prize"
        return "path" if face.path & part and not face.walker else self.floor

    def pixels(self) -> list[list[Paint]]:
        face, look = self.face, self.look
        floors = tuple(self.role(self._floor_of(part)) for part in _PARTS)
        shaded = look.half_blocks and look.depth == "truecolour" and not face.mover
        pixels = list(map(list, _bare(face.tile, self.side, self.room, self.role(self.wall), floors, shaded)))
        if face.striped and look.has_shades and self.wall == Wall.LINE:
            self._stripe_the_walls(pixels)
        if face.halo and look.half_blocks:
            self.repaint_walls(pixels, self._edge(face.halo), f"day-{face.halo.colour}-stage")
        return pixels

    def _stripe_the_walls(self, pixels: list[list[Paint]]) -> None:
        parts = _parts(self.side, self.room)
        for y, x in product(range(self.side), repeat=2):
            if not parts[y][x] & (self.face.tile | MIDDLE):
                pixels[y][x] = "day-stripe" if (x // 2 + y // 2) % 2 else "day-line"

    def _edge(self, halo: Halo) -> Region:
        x, width = {-1: (0, 1), 0: (0, self.side), 1: (self.side - 1, 1)}[halo.across]
        y, height = {-1: (0, 1), 0: (0, self.side), 1: (self.side - 1, 1)}[halo.down]
        return Region(x, y, width, height)

    def repaint_walls(self, pixels: list[list[Paint]], area: Region, paint: Paint) -> None:
        parts = _parts(self.side, self.room)
        for y, x in product(range(area.y, area.bottom), range(area.x, area.right)):
            if not parts[y][x] & (self.face.tile | MIDDLE):
                pixels[y][x] = paint


def _room(height: int, picture: int, look: Look) -> Region:
    if look.half_blocks and not picture and height in _ROOMS_FOR_EMOJI:
        return _ROOMS_FOR_EMOJI[height]
    in_whole_cells = 2 * max(1, round(height * 0.29))  # which need no half blocks
    thickness = min(height - picture // 2, round(height * 0.42)) if picture else in_whole_cells
    return Region(0, 0, 2 * height, 2 * height).grow((-thickness, -thickness, -thickness, -thickness))


@cache
def _parts(side: int, room: Region) -> list[list[int]]:
    """For each pixel, the side whose corridor would cover it."""
    columns = [-1] * room.x + [0] * room.width + [1] * (side - room.right)
    rows = [-1] * room.y + [0] * room.height + [1] * (side - room.bottom)
    parts = {(0, 0): MIDDLE, (0, -1): NORTH, (1, 0): EAST, (0, 1): SOUTH, (-1, 0): WEST}
    return [[parts.get((across, down), _CORNER) for across in columns] for down in rows]


@lru_cache(maxsize=512)
def _bare(tile: Tile, side: int, room: Region, wall: str, floors: tuple[str, ...], shaded: bool) -> Pixels:
    open_parts = {part: floor for part, floor in zip(_PARTS, floors, strict=True) if part & (tile | MIDDLE)}
    pixels: list[list[Paint]] = [[open_parts.get(part, wall) for part in row] for row in _parts(side, room)]
    if shaded and room.y > 1:  # the side of a wall that faces the viewer is darker, so that the wall seems to stand up
        for x in range(side):
            if pixels[room.y - 1][x] == wall != pixels[room.y][x]:
                pixels[room.y - 1][x] = Blend(wall, "black", 0.4)
    return pixels
