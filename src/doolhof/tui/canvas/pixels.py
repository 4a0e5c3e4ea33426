"""Square pixels, two to a cell. A column is one pixel wide, and a row is two high."""

from collections.abc import Sequence
from functools import cache

from doolhof.tui.canvas.grid import Canvas, Cell, Sprite
from doolhof.tui.canvas.look import Blend, Paint

Pixels = Sequence[Sequence[Paint]]
CLEAR = ""  # a pixel that lets through what is behind it
LOWER_HALF = "▄"


@cache
def cell_of(upper: Paint, lower: Paint) -> Cell:
    # A space where it can be: some fonts leave a stripe above each block.
    return (" ", "text", upper, False) if upper == lower else (LOWER_HALF, lower, upper, False)


def halves(cell: Cell) -> tuple[Paint, Paint]:
    """The upper pixel and the lower one. A cell with text counts as two pixels of its background."""
    text, fg, bg, _bold = cell
    return bg, fg if text == LOWER_HALF else bg


def sprite_of(pixels: Pixels) -> list[list[Cell]]:
    return [list(map(cell_of, upper, lower)) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)]


def blank(width: int, height: int, paint: Paint) -> list[list[Paint]]:
    return [[paint] * width for _ in range(height)]


def rounded(side: int, paint: Paint) -> Pixels:
    """A square without its corners."""
    edge = [CLEAR, *[paint] * (side - 2), CLEAR]
    return [edge, *blank(side, side - 2, paint), edge]


def put_pixels(ground: list[list[Paint]], x: int, y: int, pixels: Pixels) -> None:
    """Put pixels on others, within which they must fit."""
    for row, line in zip(ground[y : y + len(pixels)], pixels, strict=True):
        for column, paint in enumerate(line, x):
            if paint:
                row[column] = paint


def draw_pixels(canvas: Canvas, x: int, y: int, pixels: Pixels) -> None:
    """Put pixels on a canvas, with `y` in pixels too."""
    clear = [CLEAR] * len(pixels[0])
    padded = [*[clear] * (y % 2), *pixels, clear]
    for row, (upper, lower) in enumerate(zip(padded[::2], padded[1::2], strict=False), y // 2):
        for column, (above, below) in enumerate(zip(upper, lower, strict=True), x):
            if (above or below) and canvas.area.contains(column, row):
                behind = halves(canvas.rows[row][column])
                canvas.put(column, row, cell_of(above or behind[0], below or behind[1]))


def lowered(sprite: Sprite, ground: Paint) -> list[list[Cell]]:
    """One pixel down, and so a row higher. Text cannot move half a row, and stays where it is."""
    edge = [cell_of(ground, ground)] * len(sprite[0])
    return [
        [
            cell if _has_text(cell) else cell_of(halves(above)[1], halves(cell)[0])
            for above, cell in zip(*rows, strict=True)
        ]
        for rows in zip([edge, *sprite], [*sprite, edge], strict=True)
    ]


def blend_halfway(canvas: Canvas, other: Canvas) -> None:
    """Blend in another canvas on which things stand one pixel further, so that they seem to have moved half of one."""
    for row, further in zip(canvas.rows, other.rows, strict=True):
        for x in range(canvas.area.width):
            if not _has_text(row[x]):
                pairs = zip(halves(row[x]), halves(further[x]), strict=True)
                row[x] = cell_of(*(one if one == next_one else Blend(one, next_one) for one, next_one in pairs))


def _has_text(cell: Cell) -> bool:
    return cell[0] not in (" ", LOWER_HALF)
