"""Encodes pixels as sixel: bands of six rows, each painted one colour at a time, with a character for each column."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import compress

from PIL import Image as Pillow
from PIL import ImageColor

from doolhof.art.svg import INK
from doolhof.tui.terminal.image_pixels import Pixels

_BAND = 6
# For each row of a band and each colour: a table that turns that colour into the row's bit, and any other into 0.
_BITS = [[bytes(colour) + bytes([1 << row]) + bytes(255 - colour) for colour in range(256)] for row in range(_BAND)]
# Six bits as their character. Empty columns (0) and full ones (1) stay apart until their runs have been shortened.
_CHARACTERS = bytes([0, *range(64, 126), 1]).ljust(256, b"?")
_RUNS = [
    (bytes([kept]) * length, b"!%d%s" % (length, character) if length > 1 else character)
    for kept, character in enumerate((b"?", b"~"))
    for length in (96, 48, 24, 9, 5, 1)
]


class SixelEncoder:
    """It has one palette for all images, so that a colour is the same in neighbouring ones."""

    def __init__(self, colours: Iterable[str]) -> None:
        """Any room that is left in the palette goes to darker shades of the last colours, for the edges of outlines."""
        given, ink = [ImageColor.getrgb(colour)[:3] for colour in colours], ImageColor.getrgb(INK)
        shades = [tuple((one + other) // 2 for one, other in zip(each, ink, strict=True)) for each in reversed(given)]
        palette = list(dict.fromkeys([*given, *shades]))[:256]
        self._palette = Pillow.new("P", (1, 1))
        self._palette.putpalette([channel for colour in palette for channel in colour])
        self._definitions = [
            "#{};2;{};{};{}".format(number, *(round(channel / 2.55) for channel in colour))
            for number, colour in enumerate(palette)
        ]

    def encode(self, pixels: Pixels) -> str:
        width, height = pixels.size
        numbered = pixels.quantize(palette=self._palette, dither=Pillow.Dither.NONE)
        numbers = numbered.tobytes()
        rows = [numbers[start : start + width] for start in range(0, len(numbers), width)]
        body = b"-".join(_band(rows[top : top + _BAND]) for top in range(0, height, _BAND))
        for run, shortened in _RUNS:
            body = body.replace(run, shortened)
        definitions = "".join(compress(self._definitions, numbered.histogram()))
        return f'\x1bP0;1q"1;1;{width};{height}{definitions}{body.decode()}\x1b\\'


def _band(rows: list[bytes]) -> bytes:
    bits: dict[int, int] = defaultdict(int)  # for each colour, a byte for each column
    for tables, row in zip(_BITS, rows, strict=False):
        for colour in set(row):
            bits[colour] |= int.from_bytes(row.translate(tables[colour]))
    return b"$".join(
        b"#%d%s" % (colour, columns.to_bytes(len(rows[0])).rstrip(b"\0").translate(_CHARACTERS))
        for colour, columns in bits.items()
    )
