"""Reads Textual's output: where it puts text, and where it puts the stand-in characters of an image."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color

from doolhof.tui.canvas.images import FIRST_STAND_IN, LAST_STAND_IN, column_and_row, is_image_number

_STAND_INS = f"{FIRST_STAND_IN}-{LAST_STAND_IN}"
_OUTPUT = re.compile(
    rf"""\x1b\[ (?P<row>\d+) ; (?P<column>\d+) H
    | \x1b\[ (?P<style>[\d;]*) m (?: (?P<image>[{_STAND_INS}]+) | (?P<text>[^\x00-\x1f{_STAND_INS}]+) ) (?:\x1b\[0m)?
    | (?P<unstyled>[^\x00-\x1f]+) | \x1b\[[ -?]*[@-~]""",
    re.VERBOSE,
)
_COLOUR = re.compile(r"([34])8;(?:2;(\d+);(\d+);(\d+)|5;(\d+))")
_FOREGROUND, _BACKGROUND = "3", "4"

Colour = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class ImageRow:
    """What a cell shows of an image. It is the same for all the cells in one row of that image.

    They are compared by identity, which is quick. Two that are alike but not the same only cost a repaint.
    """

    image: int  # its number
    x: int  # where on the screen the image begins
    row: int


@lru_cache(maxsize=8192)
def image_row(image: int, x: int, row: int) -> ImageRow:
    return ImageRow(image, x, row)


class Drawn(NamedTuple):
    """A stretch of cells. Of those with text, only the colour of the background matters."""

    x: int
    y: int
    cells: list[ImageRow] | list[Colour]


def read(output: str) -> tuple[str, list[Drawn]]:
    """The output with the cursor skipping over each image, and all that it draws."""
    drawn, x, y = [], 0, -1

    def replacement(code: re.Match[str]) -> str:
        nonlocal x, y
        cells: list[ImageRow] | list[Colour]
        match code.lastgroup:
            case "column":
                x, y = int(code["column"]) - 1, int(code["row"]) - 1
                return code[0]
            case "image" if is_image_number(_number_in(code["style"])):  # a player's name may hold such a character too
                cells = _image_rows(code["image"], code["style"], x)
            case "image" | "text" | "unstyled" as kind:
                cells = [_colour_in(code["style"] or "", _BACKGROUND)] * cell_len(code[kind])
            case _:
                return code[0]
        drawn.append(Drawn(x, y, cells))
        x += len(cells)
        # An image's style is left out too. It holds the image's number, which could give away a card.
        return f"\x1b[{len(cells)}C" if cells and isinstance(cells[0], ImageRow) else code[0]

    return _OUTPUT.sub(replacement, output), drawn


@lru_cache(maxsize=2048)
def _image_rows(stand_ins: str, style: str, x: int) -> list[ImageRow]:
    """Usually they are one stretch of one row. But equal images side by side come as one piece of text."""
    number, (column, row) = _number_in(style), column_and_row(stand_ins[0])
    if ord(stand_ins[-1]) - ord(stand_ins[0]) == len(stand_ins) - 1:
        return [image_row(number, x - column, row)] * len(stand_ins)
    places = enumerate(map(column_and_row, stand_ins), x)
    return [image_row(number, on_screen - column, row) for on_screen, (column, row) in places]


@lru_cache(maxsize=1024)
def _number_in(style: str) -> int:
    return int.from_bytes(_colour_in(style, _FOREGROUND))


@lru_cache(maxsize=1024)
def _colour_in(style: str, which: str) -> Colour:
    for kind, red, green, blue, number in _COLOUR.findall(style):
        if kind == which:
            return Color.from_ansi(int(number)).get_truecolor() if number else (int(red), int(green), int(blue))
    return 0, 0, 0
