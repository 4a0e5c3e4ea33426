"""How the game looks in this terminal: its theme, its number of colours, ASCII or not, and the size of text in it."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import dist
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells
from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet

from doolhof.art.colours import Palette
from doolhof.engine.pieces import Player
from doolhof.text import names, words
from doolhof.text.spelling import to_ascii

Depth = Literal["truecolour", "256", "16", "none"]

QR_DARK, QR_LIGHT = "qr-dark", "qr-light"  # black and white for a camera, in every theme and even without colours

_CUBE = (0, 95, 135, 175, 215, 255)  # the levels of each channel among the 256 colours
# These join several characters into one emoji. Terminals disagree on its width, so only the first is shown.
_EMOJI_MODIFIERS = re.compile(r"[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^\w\s]?")


class Blend(NamedTuple):
    """A colour between two others, for terminals with at least 256 colours."""

    one: Paint
    other: Paint
    share: float = 0.5  # of the other


class ImageNumber(NamedTuple):
    """It takes the place of a colour in the cells of an image: see `canvas.images`."""

    number: int


Paint = str | Blend | ImageNumber  # a role, or one of those


class Palettes:
    """One theme. Cells name a role, such as "text" or "button", and each palette gives every role its colour."""

    def __init__(self, by_depth: Mapping[Depth, Palette], reverse: frozenset[str]) -> None:
        self.by_depth = by_depth
        self.reverse = reverse  # without colour, these backgrounds are shown in reverse video


class Look(NamedTuple):
    theme: Palettes
    depth: Depth = "truecolour"
    ascii: bool = False
    pieces: str = "auto"
    images: bool = False  # whether pictures are real images
    images_in_last_row: bool = False  # only kitty's protocol can show one in the screen's last row

    @property
    def has_shades(self) -> bool:
        """Whether shades and half blocks can be relied on; otherwise walls need a texture."""
        return not self.ascii and self.depth in ("truecolour", "256")

    @property
    def half_blocks(self) -> bool:
        """Whether pictures may be drawn in half blocks. Some fonts leave stripes between those."""
        return self.has_shades and self.pieces != "small"

    def spell(self, text: str) -> str:
        """The text as this terminal can show it."""
        if text.isascii():
            return text
        text = _EMOJI_MODIFIERS.sub("", text)
        return to_ascii(text) if self.ascii else text

    def measure(self, text: str) -> int:
        """The text's width in cells."""
        return cell_len(self.spell(text))

    def shorten(self, text: str, width: int) -> str:
        text = self.spell(text)
        return text if cell_len(text) <= width else chop_cells(text, max(2, width - 1))[0] + self.spell("…")

    def short_name(self, name: str, among: Collection[str], width: int) -> str:
        """So that it fits, and can still be told from the others."""
        shorter = (names.shortened(name, among, longest) for longest in range(width, 3, -1))
        return self.spell(next((each for each in shorter if self.measure(each) <= width), self.shorten(name, width)))

    def name(self, player: Player, table: Sequence[Player], width: int = names.USUAL_LENGTH) -> str:
        return self.short_name(words.name(player), list(map(words.name, table)), width)

    def with_name(self, template: str, name: str, width: int, among: Collection[str] = ()) -> str:
        """Put a name in a template's {name}, shortened so that the whole fits."""
        width -= self.measure(template.replace("{name}", ""))
        return template.replace("{name}", self.short_name(name, among, max(4, width)))

    def palette(self) -> Palette:
        return self.theme.by_depth[self.depth]


@cache
def colour(look: Look, paint: Paint) -> Color:
    """The colour that is sent to the terminal."""
    if paint in (QR_DARK, QR_LIGHT):
        return Color.from_ansi(((16, 231) if look.depth in ("truecolour", "256") else (0, 15))[paint == QR_LIGHT])
    if isinstance(paint, ImageNumber):
        return Color.from_rgb(*paint.number.to_bytes(3))
    if isinstance(paint, Blend):
        one, other = (colour(look, each).get_truecolor() for each in (paint.one, paint.other))
        wanted = Color.from_triplet(blend_rgb(one, other, paint.share))
    else:
        wanted = Color.parse(look.palette()[paint])
    return nearest_of_256(wanted.triplet) if look.depth == "256" and wanted.triplet else wanted


def nearest_of_256(wanted: ColorTriplet) -> Color:
    """Rich rounds each channel as if the steps were even, which turns red to salmon."""
    red, green, blue = (min(range(6), key=lambda step: abs(_CUBE[step] - channel)) for channel in wanted)
    grey = max(0, min(23, round((sum(wanted) / 3 - 8) / 10)))
    options = Color.from_ansi(16 + 36 * red + 6 * green + blue), Color.from_ansi(232 + grey)
    return min(options, key=lambda option: dist(option.get_truecolor(), wanted))
