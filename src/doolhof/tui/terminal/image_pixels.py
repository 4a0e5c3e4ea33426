"""Turns drawings into pixels. Each layer is drawn once by resvg, and Pillow stacks the layers."""

import io
from functools import lru_cache
from math import floor
from typing import NamedTuple

import resvg_py
from PIL import Image as Pillow
from PIL.PngImagePlugin import PngImageFile

from doolhof.tui.canvas.images import Drawing, Image, Layer

Pixels = Pillow.Image


class CellSize(NamedTuple):
    """In pixels. In a browser's terminal the width need not be whole."""

    width: float
    height: int

    def pixels(self, columns: float, rows: float) -> tuple[int, int]:
        """Not with `round`, which takes some halves up and others down, and so leaves gaps between tiles."""
        return floor(columns * self.width + 0.501), floor(rows * self.height + 0.501)


@lru_cache(maxsize=160)
def image_pixels(image: Image, cell: CellSize) -> Pixels:
    pixels = Pillow.new("RGB", cell.pixels(image.columns, image.rows), image.background)
    paste_drawing(pixels, image.drawing, (0, 0), pixels.size)
    return pixels


def paste_drawing(pixels: Pixels, drawing: Drawing, at: tuple[int, int], size: tuple[int, int]) -> None:
    for layer in drawing:
        drawn = _layer_pixels(layer, size)
        pixels.paste(drawn, (at[0] + (size[0] - drawn.width) // 2, at[1] + (size[1] - drawn.height) // 2), drawn)


@lru_cache(maxsize=256)
def _layer_pixels(layer: Layer, size: tuple[int, int]) -> Pixels:
    """Without its margin."""
    left, top = (floor(pixels * layer.margin) for pixels in size)
    x, y = left * layer.width / size[0], top * layer.height / size[1]
    fit = "none" if layer.stretched else "xMidYMid"
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0] - 2 * left}" height="{size[1] - 2 * top}" '
        f'viewBox="{x} {y} {layer.width - 2 * x} {layer.height - 2 * y}" preserveAspectRatio="{fit}">{layer.svg}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return PngImageFile(io.BytesIO(png)).convert("RGBA")
