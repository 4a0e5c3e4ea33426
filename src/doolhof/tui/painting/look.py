"""What this terminal can show, and the colours chosen for it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from math import dist
from typing import Literal, NamedTuple

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet

from doolhof.art.colours import Palette
from doolhof.text.language import N_, _
from doolhof.text.spelling import to_ascii

Depth = Literal["truecolour", "256", "16", "none"]

DARK, LIGHT = "scanned-dark", "scanned-light"  # for a camera: the same in every theme, and even without colours

_CUBE = (0, 95, 135, 175, 215, 255)  # the levels of each channel among the 256 colours
# What makes one emoji of several characters. Terminals disagree on the width of those, so the first stands alone.
_DISPUTED = re.compile(r"[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^\w\s]?")
_KEY_NAMES = {"enter": N_("enter"), "space": N_("space")}
_KEY_SIGNS = {"left": "←", "up": "↑", "down": "↓", "right": "→", "escape": "esc"}


class Blend(NamedTuple):
    """A colour between two others, for looks that are smooth."""

    one: Paint
    other: Paint
    share: float = 0.5  # of the other


Paint = str | Blend  # a role, or a blend of them


class Theme:
    """Cells name a role, such as "text" or "button", and a theme gives each role its colour."""

    def __init__(self, palettes: Mapping[Depth, Palette], reverse: frozenset[str]) -> None:
        self.palettes = palettes
        self.reverse = reverse  # without colour, what stands on these is shown in reverse video


class Look(NamedTuple):
    theme: Theme
    depth: Depth = "truecolour"
    ascii: bool = False
    pieces: str = "auto"

    @property
    def smooth(self) -> bool:
        """Whether shades and half blocks can be relied on; otherwise walls need a texture."""
        return not self.ascii and self.depth in ("truecolour", "256")

    @property
    def draws(self) -> bool:
        """Whether pictures may be drawn in half blocks. Some fonts leave stripes between those."""
        return self.smooth and self.pieces != "small"

    def spell(self, text: str) -> str:
        """The text as this terminal can show it."""
        if text.isascii():
            return text
        text = _DISPUTED.sub("", text)
        return to_ascii(text) if self.ascii else text

    def palette(self) -> Palette:
        return self.theme.palettes[self.depth]


@cache
def colour(look: Look, paint: Paint) -> Color:
    """As the terminal is asked for it."""
    if paint in (DARK, LIGHT):
        return Color.from_ansi(((16, 231) if look.depth in ("truecolour", "256") else (0, 15))[paint == LIGHT])
    if isinstance(paint, Blend):
        one, other = (colour(look, each).get_truecolor() for each in (paint.one, paint.other))
        wanted = Color.from_triplet(blend_rgb(one, other, paint.share))
    else:
        wanted = Color.parse(look.palette()[paint])
    return _nearest_of_256(wanted.triplet) if look.depth == "256" and wanted.triplet else wanted


def _nearest_of_256(wanted: ColorTriplet) -> Color:
    """Rich rounds each channel as if the steps were even, which turns red to salmon."""
    red, green, blue = (min(range(6), key=lambda step: abs(_CUBE[step] - channel)) for channel in wanted)
    grey = max(0, min(23, round((sum(wanted) / 3 - 8) / 10)))
    options = Color.from_ansi(16 + 36 * red + 6 * green + blue), Color.from_ansi(232 + grey)
    return min(options, key=lambda option: dist(option.get_truecolor(), wanted))


def key_name(key: str) -> str:
    return _(_KEY_NAMES[key]) if key in _KEY_NAMES else _KEY_SIGNS.get(key, key)
