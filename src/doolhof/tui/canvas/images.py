"""Images as cells. Each cell of an image holds a stand-in character, which `images.writer` replaces with pixels.

Textual can therefore lay out, crop and cover an image just as it does text.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from textual.geometry import Region

from doolhof.tui.canvas.grid import Canvas, Sprite
from doolhof.tui.canvas.look import ImageNumber, Look, Paint, colour

FIRST_STAND_IN, LAST_STAND_IN = "\U000f0000", "\U000fff00"  # private-use characters: one for each row and column
_COLUMNS = 256  # the most that an image may have


class Layer(NamedTuple):
    svg: str
    width: float = 100  # of the area in which the SVG is drawn
    height: float = 100
    stretched: bool = False  # to fill its cells; otherwise it keeps its shape, in their middle
    margin: float = 0  # of a stretched layer: the share on each side that is empty, and so need not be drawn


Drawing = tuple[Layer, ...]  # from back to front. Each layer is turned into pixels once, and shared between drawings


class Image(NamedTuple):
    drawing: Drawing
    columns: int
    rows: int
    background: str  # as #rrggbb


class Placed(NamedTuple):
    """A drawing at a place on the screen, in columns and rows and their fractions."""

    drawing: Drawing
    x: float
    y: float
    width: float
    height: float


class ImageOverlay(NamedTuple):
    """Drawings that lie over the widgets, such as a walking pawn. They are cut off at the edge of the region."""

    region: Region
    drawings: tuple[Placed, ...]

    def cropped(self, area: Region) -> "ImageOverlay":
        return self._replace(region=self.region.intersection(area))


_IMAGES: list[Image] = []


def image_with_number(number: int) -> Image:
    return _IMAGES[number - 1]


def is_image_number(number: int) -> bool:
    return 1 <= number <= len(_IMAGES)


def column_and_row(stand_in: str) -> tuple[int, int]:
    row, column = divmod(ord(stand_in) - ord(FIRST_STAND_IN), _COLUMNS)
    return column, row


def draw_image(canvas: Canvas, area: Region, drawing: Drawing) -> None:
    """On the background that is there."""
    if area.width > 0 and area.height > 0 and canvas.area.contains(area.x, area.y):
        background = canvas.rows[area.y][area.x][2]
        canvas.paste(area.x, area.y, image_sprite(drawing, area.width, area.height, background, canvas.look))


@lru_cache(maxsize=512)
def image_sprite(drawing: Drawing, columns: int, rows: int, background: Paint, look: Look) -> Sprite:
    number = _number_of(Image(drawing, columns, rows, colour(look, background).get_truecolor().hex))
    return [
        [(chr(ord(FIRST_STAND_IN) + row * _COLUMNS + column), number, background, False) for column in range(columns)]
        for row in range(rows)
    ]


@cache
def _number_of(image: Image) -> ImageNumber:
    _IMAGES.append(image)
    return ImageNumber(len(_IMAGES))
