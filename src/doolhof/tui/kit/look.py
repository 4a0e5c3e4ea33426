"""What this terminal can show, and the colours chosen for it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from rich.color import Color, blend_rgb
from rich.style import Style

from doolhof.storage.keys import USUAL_KEYS, Keys
from doolhof.text.commands import Command
from doolhof.text.language import N_, _
from doolhof.text.spelling import to_ascii

Depth = Literal["truecolour", "256", "16", "none"]
Palette = dict[str, str]
FADED = "~"  # after a role: its colour behind a dialog

_KEY_NAMES = {"enter": N_("enter"), "space": N_("space")}
_KEY_SIGNS = {"left": "←", "up": "↑", "down": "↓", "right": "→", "escape": "esc"}


class Theme:
    """Cells name a role, such as "text" or "button", and a theme gives each role its colour."""

    def __init__(self, palettes: Mapping[Depth, Palette], reverse: frozenset[str]) -> None:
        self.palettes = palettes
        self.reverse = reverse  # without colour, what stands on these is shown in reverse video


class Look(NamedTuple):
    theme: Theme
    depth: Depth = "truecolour"
    ascii: bool = False

    @property
    def smooth(self) -> bool:
        """Whether shades and half blocks can be relied on; otherwise walls need a texture."""
        return not self.ascii and self.depth in ("truecolour", "256")

    def spell(self, text: str) -> str:
        """The text as this terminal can show it."""
        return to_ascii(text) if self.ascii and not text.isascii() else text

    def palette(self) -> Palette:
        return self.theme.palettes[self.depth]


@cache
def style(look: Look, ink: str, paper: str, bold: bool) -> Style:
    if look.depth == "none":
        return Style(bold=bold, reverse=paper in look.theme.reverse, underline=paper == "button")
    # With 16 colours bold often means bright, which would turn black letters grey.
    return Style(color=_colour(look, ink), bgcolor=_colour(look, paper), bold=bold and look.depth != "16")


def _colour(look: Look, role: str) -> Color:
    palette = look.palette()
    colour = Color.parse(palette[role.rstrip(FADED)])
    if not role.endswith(FADED) or role == "page" + FADED:
        return colour
    return Color.from_triplet(blend_rgb(colour.get_truecolor(), Color.parse(palette["page"]).get_truecolor(), 0.7))


def key_name(key: str) -> str:
    return _(_KEY_NAMES[key]) if key in _KEY_NAMES else _KEY_SIGNS.get(key, key)


def key_of(command: Command, keys: Keys = USUAL_KEYS) -> str:
    return key_name(keys[command][0])
