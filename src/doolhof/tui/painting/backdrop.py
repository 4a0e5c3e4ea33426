"""A faint maze behind the menus, so that a large window does not look empty."""

from functools import lru_cache

from doolhof.engine.chance import Chance
from doolhof.engine.tiles import CORNER, EAST, NORTH, SOUTH, STRAIGHT, TEE, WEST
from doolhof.tui.painting.canvas import Canvas, Cell
from doolhof.tui.painting.pixels import cell_of

_TILES = (*STRAIGHT.rotations, *CORNER.rotations, *TEE.rotations)


def draw_backdrop(canvas: Canvas) -> None:
    if canvas.look.has_shades:
        canvas.paste(0, 0, _maze(canvas.area.width, canvas.area.height))


@lru_cache(maxsize=1)
def _maze(width: int, height: int) -> list[list[Cell]]:
    wall, floor = [cell_of("backdrop", "backdrop")] * 2, [cell_of("page", "page")] * 2
    rows: list[list[Cell]] = []
    while len(rows) < height:
        chance = Chance("backdrop", len(rows))
        tiles = [chance.choice(_TILES) for _ in range(width // 6 + 1)]
        for sides in ((0, NORTH, 0), (WEST, NORTH | EAST | SOUTH | WEST, EAST), (0, SOUTH, 0)):
            rows.append([cell for tile in tiles for side in sides for cell in (floor if tile & side else wall)])
    return rows
