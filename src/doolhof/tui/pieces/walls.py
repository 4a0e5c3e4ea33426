"""A tile's floor and walls in cells. Its rim shows these and nothing else: all the rest lies in its room."""

from functools import lru_cache

from textual.geometry import Region

from doolhof.engine.tiles import EAST, NORTH, SOUTH, WEST, Tile
from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.look import Blend, Look, Paint
from doolhof.tui.canvas.pixels import sprite_of
from doolhof.tui.pieces import pixel_art
from doolhof.tui.pieces.face import MIDDLE, Face, Wall

_PARTS = {(0, 0): MIDDLE, (0, -1): NORTH, (1, 0): EAST, (0, 1): SOUTH, (-1, 0): WEST}
# For the lowest tiles, by height: rooms in whose very middle an emoji can stand.
_ROOMS_IN_HALF_BLOCKS = {3: Region(1, 1, 4, 4), 4: Region(2, 3, 4, 4)}
_LOWEST_ROOM = Region(1, 2, 4, 2)
_TEXTURES_IN_ASCII = {Wall.LINE: "=", Wall.FIXED: "%", Wall.LOOSE: "#"}
_TEXTURES_IN_16 = {Wall.LINE: "░", Wall.FIXED: "▒", Wall.LOOSE: " "}
_TEXTURES_WITHOUT_COLOUR = {Wall.LINE: "▓", Wall.FIXED: "▒", Wall.LOOSE: "░"}


def role(name: str, look: Look) -> str:
    return f"day-{name}" if look.has_shades else f"night-{name}"


def room_of(height: int, look: Look) -> Region:
    """Where the corridors meet, in pixels of half a cell. It is at least four cells wide."""
    if size := pixel_art.size_on(height, look):
        wall = min(height - size // 2, round(height * 0.42))
    elif look.half_blocks and height in _ROOMS_IN_HALF_BLOCKS:
        return _ROOMS_IN_HALF_BLOCKS[height]
    elif height == 3:
        return _LOWEST_ROOM
    else:
        wall = 2 * round(height * 0.29)  # whole cells, which need no half blocks
    return Region(wall, wall, 2 * (height - wall), 2 * (height - wall))


def draw_floor_and_walls(canvas: Canvas, face: Face, room: Region) -> None:
    look, wall = canvas.look, role(face.wall, canvas.look)
    floors = tuple(role(_floor(face, part), look) for part in _PARTS.values())
    shaded = look.half_blocks and look.depth == "truecolour"
    canvas.paste(0, 0, _floor_and_walls(face.tile, canvas.area.width, room, wall, floors, shaded))
    if not look.has_shades:
        textures = (
            _TEXTURES_IN_ASCII if look.ascii else _TEXTURES_IN_16 if look.depth == "16" else _TEXTURES_WITHOUT_COLOUR
        )
        fg = "night-rivet" if face.wall is Wall.FIXED else "night-on-wall"
        textured = (textures.get(face.wall, textures[Wall.LOOSE]), fg, wall, False)
        canvas.rows = [[textured if cell[2] == wall else cell for cell in row] for row in canvas.rows]


def _floor(face: Face, part: int) -> str:
    """The chosen way has a deeper blue than the rest of the reach. Cells have no mark for the last walk."""
    if face.path & part and not face.walker:
        return "lit-path"
    return "lit" if face.lit else "floor"


@lru_cache(maxsize=512)
def _floor_and_walls(tile: Tile, side: int, room: Region, wall: str, floors: tuple[str, ...], shaded: bool) -> Sprite:
    floor_at = {way: floor for (way, part), floor in zip(_PARTS.items(), floors, strict=True) if part & (tile | MIDDLE)}
    columns = [-1] * room.x + [0] * room.width + [1] * (side - room.right)
    rows = [-1] * room.y + [0] * room.height + [1] * (side - room.bottom)
    pixels: list[list[Paint]] = [[floor_at.get((across, down), wall) for across in columns] for down in rows]
    if shaded and room.y > 1:  # the side of a wall that faces the viewer is darker, so that the wall seems to stand up
        for x in range(side):
            if pixels[room.y - 1][x] == wall != pixels[room.y][x]:
                pixels[room.y - 1][x] = Blend(wall, "black", 0.4)
    return sprite_of(pixels)
