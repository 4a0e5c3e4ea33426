"""Reading parts of the board screen, from the cells that are drawn."""

import re

import pyte
import zxingcpp

from doolhof.engine import Treasure
from tests.support import sq

TILE_HEIGHTS = {(80, 23): 3, (120, 30): 4, (140, 40): 5, (170, 45): 6, (210, 55): 7, (240, 67): 9}  # by window size


def text_in(sitting, selector):
    return "\n".join("".join(cell[0] for cell in row) for row in sitting.cells_in(sitting.area_of(selector)))


def card_shown(sitting):
    """The treasure that is named in the card box."""
    return next((word for word in re.findall(r"\w+", text_in(sitting, "#card")) if word in set(Treasure)), None)


def board_cells(sitting):
    """The board with its margins."""
    return sitting.cells_in(sitting.layout.surround)


def panel_cells(sitting):
    return [row[sitting.layout.surround.right :] for row in sitting.cells]


def tile_cells(sitting, square):
    return sitting.cells_in(sitting.layout.tile(sq(str(square))))


def differing_cells(one, other):
    """The (x, y) of each cell in which two screens differ."""
    return [(x, y) for y, row in enumerate(one) for x, cell in enumerate(row) if cell != other[y][x]]


def film(sitting, seconds, read=board_cells, *, per_second=50):
    """What `read` gives at each frame."""
    return [
        read(sitting.wait(1 / per_second).do(sitting.board_screen.tick)) for _ in range(round(per_second * seconds))
    ]


def scanned(sitting):
    """What a camera reads in a terminal that is sent this screen, and whose own colours are grey."""
    columns, rows = sitting.size
    pyte.Stream(screen := pyte.Screen(columns, rows)).feed(sitting.escape_codes)
    shades = {"black": 0, "000000": 0, "brightwhite": 255, "ffffff": 255}
    pixels = bytearray()
    for y in range(2 * rows):
        cells = (screen.buffer[y // 2][x] for x in range(columns))
        row = [cell.fg if cell.reverse != (y % 2 == 1 and cell.data == "▄") else cell.bg for cell in cells]
        pixels += bytes(shades.get(colour, 60) for colour in row for _ in range(4)) * 4
    image = memoryview(pixels).cast("B", (8 * rows, 4 * columns))
    return [code.text for code in zxingcpp.read_barcodes(image, try_invert=False)]


def open_page_of(sitting, name):
    """In Scores, by a click on their face."""
    [face] = [each for each in sitting.screen.query(".standing PictureButton") if each.value.name == name]
    return sitting.click(f"#{face.id}").wait(0.5)
