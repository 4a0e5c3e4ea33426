"""Reading parts of the board screen, from the cells that are drawn."""

import re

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
