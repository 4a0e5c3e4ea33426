"""An address as a QR code: dark on light in every theme, with its quiet zone."""

from functools import cache

import segno

from doolhof.tui.painting.canvas import Sprite
from doolhof.tui.painting.look import QR_DARK, QR_LIGHT, Look
from doolhof.tui.painting.pixels import sprite_of

SIDE = 37  # modules a side: version 3, which holds any address of ours, and a blank border of four


def qr_code(url: str, look: Look, columns: int, rows: int) -> Sprite | None:
    """The largest that fits. ASCII has no half blocks and needs the double size; None if that does not fit."""
    scale = 2 if columns >= 2 * SIDE and rows >= SIDE else 1
    return None if scale == 1 and look.ascii else _drawn(url, scale)


@cache
def _drawn(url: str, scale: int) -> Sprite:
    modules = segno.make_qr(url, error="M", version=3).matrix_iter(scale=scale, border=4)
    pixels = [[QR_DARK if dark else QR_LIGHT for dark in row] for row in modules]
    return sprite_of(pixels + pixels[: len(pixels) % 2])  # more blank border fills the last half row
