"""Square pixels, two to a cell. A column is one pixel wide, and a row is two high."""

from collections.abc import Sequence
from functools import cache

from doolhof.tui.painting.canvas import Canvas, Cell, Rect, Sprite
from doolhof.tui.painting.look import Blend, Paint

Pixels = Sequence[Sequence[Paint]]
CLEAR = ""  # a pixel that lets through what is behind it
_HALF = "▄"


@cache
def cell_of(upper: Paint, lower: Paint) -> Cell:
    # A space where it can be: some fonts leave a stripe above each block.
    return (" ", "text", upper, False) if upper == lower else (_HALF, lower, upper, False)


def halves(cell: Cell) -> tuple[Paint, Paint]:
    """The upper pixel and the lower one. Writing counts as its paper."""
    text, ink, paper, _bold = cell
    return paper, ink if text == _HALF else paper


def sprite_of(pixels: Pixels) -> list[list[Cell]]:
    return [list(map(cell_of, upper, lower)) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)]


def blank(width: int, height: int, paint: Paint) -> list[list[Paint]]:
    return [[paint] * width for _ in range(height)]


def rounded(side: int, paint: Paint) -> Pixels:
    """A square without its corners."""
    edge = [CLEAR, *[paint] * (side - 2), CLEAR]
    return [edge, *blank(side, side - 2, paint), edge]


def lay(ground: list[list[Paint]], x: int, y: int, pixels: Pixels) -> None:
    """Put pixels on others, within which they must fit."""
    for row, line in zip(ground[y : y + len(pixels)], pixels, strict=True):
        for column, paint in enumerate(line, x):
            if paint:
                row[column] = paint


def stamp(canvas: Canvas, x: int, y: int, pixels: Pixels) -> None:
    """Put pixels on a canvas, with `y` in pixels too."""
    clear = [CLEAR] * len(pixels[0])
    padded = [*[clear] * (y % 2), *pixels, clear]
    for row, (upper, lower) in enumerate(zip(padded[::2], padded[1::2], strict=False), y // 2):
        for column, (above, below) in enumerate(zip(upper, lower, strict=True), x):
            if (above or below) and canvas.area.holds(column, row):
                behind = halves(canvas.rows[row][column])
                canvas.put(column, row, cell_of(above or behind[0], below or behind[1]))


def lowered(sprite: Sprite, ground: Paint) -> list[list[Cell]]:
    """One pixel down, and so a row higher. Writing cannot follow, and stays on its row."""
    edge = [cell_of(ground, ground)] * len(sprite[0])
    return [
        [
            cell if _is_writing(cell) else cell_of(halves(above)[1], halves(cell)[0])
            for above, cell in zip(*rows, strict=True)
        ]
        for rows in zip([edge, *sprite], [*sprite, edge], strict=True)
    ]


def halfway(canvas: Canvas, other: Canvas, area: Rect) -> None:
    """Blend in another canvas on which things stand one pixel further, so that they seem to have moved half of one."""
    for y in range(area.y, area.bottom):
        row, further = canvas.rows[y], other.rows[y]
        for x in range(area.x, area.right):
            if not _is_writing(row[x]):
                pairs = zip(halves(row[x]), halves(further[x]), strict=True)
                row[x] = cell_of(*(one if one == next_one else Blend(one, next_one) for one, next_one in pairs))


def _is_writing(cell: Cell) -> bool:
    return cell[0] not in (" ", _HALF)
