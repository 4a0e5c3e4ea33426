"""The escape codes with which each kind of terminal shows a slice of an image: one row of cells."""

import base64
import io
import zlib
from collections.abc import Iterable
from typing import assert_never

from doolhof.tui.terminal.detection import Protocol
from doolhof.tui.terminal.image_pixels import Pixels
from doolhof.tui.terminal.sixel import SixelEncoder

# The accents with which kitty's placeholders give their row and column, from 0 up.
_ACCENTS = (
    "\u0305\u030d\u030e\u0310\u0312\u033d\u033e\u033f\u0346\u034a\u034b\u034c\u0350\u0351\u0352\u0357"
    "\u035b\u0363\u0364\u0365\u0366\u0367\u0368\u0369\u036a\u036b\u036c\u036d\u036e\u036f"
)
WIDEST_SLICE = len(_ACCENTS)
_PLACEHOLDERS = [f"\U0010eeee{_ACCENTS[0]}{accent}" for accent in _ACCENTS]
_KITTY_CHUNK = 4096


class Encoder:
    CAN_USE_LAST_ROW = False  # there a sixel scrolls the screen, and Konsole shows nothing
    ERASES_NEXT_CELL = False  # whether the terminal also blanks the cell to the right of a slice

    def encode(self, pixels: Pixels) -> str:
        """The slow half of the work, which is the same wherever the slice is shown."""
        raise NotImplementedError

    def show(self, encoded: str, go_there: str, columns: int, number: int) -> str:
        """`go_there` moves the cursor. `number` is below 2**24. The slice replaces any earlier one with that number."""
        return f"{go_there}{' ' * columns}{go_there}{encoded}"  # the spaces take away what was there

    def delete(self, numbers: Iterable[int]) -> str:
        """These slices are no longer on the screen. Most terminals forget a slice as soon as it is written over."""
        return ""


class _Kitty(Encoder):
    """The pixels are stored under a number, and placeholder characters with that number as their colour show them."""

    CAN_USE_LAST_ROW = True

    def encode(self, pixels: Pixels) -> str:
        """Its size, and then its raw pixels through zlib. That is quicker to make than a PNG."""
        return f"s={pixels.width},v={pixels.height};{base64.b64encode(zlib.compress(pixels.tobytes(), 1)).decode()}"

    def show(self, encoded: str, go_there: str, columns: int, number: int) -> str:
        size, _semicolon, data = encoded.partition(";")
        codes = [go_there]  # without `p=`, Ghostty would keep one more placement each time that a number is used
        for start in range(0, len(data), _KITTY_CHUNK):
            options = "" if start else f"a=T,U=1,f=24,o=z,{size},i={number},p=1,c={columns},r=1,"
            more = int(start + _KITTY_CHUNK < len(data))
            codes.append(f"\x1b_G{options}q=2,m={more};{data[start : start + _KITTY_CHUNK]}\x1b\\")
        red, green, blue = number.to_bytes(3)
        return f"{''.join(codes)}\x1b[38;2;{red};{green};{blue}m{''.join(_PLACEHOLDERS[:columns])}"

    def delete(self, numbers: Iterable[int]) -> str:
        return "".join(f"\x1b_Ga=d,d=I,i={number},q=2\x1b\\" for number in sorted(numbers))


class _Sixel(Encoder):
    def __init__(self, colours: Iterable[str]) -> None:
        self._sixel = SixelEncoder(colours)

    def encode(self, pixels: Pixels) -> str:
        return self._sixel.encode(pixels)


class _Osc1337(Encoder):
    ERASES_NEXT_CELL = True  # as Konsole does

    def encode(self, pixels: Pixels) -> str:
        png = _png(pixels)
        options = f"size={len(png)};width={pixels.width}px;height={pixels.height}px;preserveAspectRatio=0"
        return f"\x1b]1337;File=inline=1;doNotMoveCursor=1;{options}:{base64.b64encode(png).decode()}\a"


def encoder_for(protocol: Protocol, colours: Iterable[str]) -> Encoder:
    """`colours` are those that the images mostly have."""
    match protocol:
        case Protocol.KITTY:
            return _Kitty()
        case Protocol.SIXEL:
            return _Sixel(colours)
        case Protocol.OSC_1337:
            return _Osc1337()
        case _:
            assert_never(protocol)


def _png(pixels: Pixels) -> bytes:
    pixels.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()
