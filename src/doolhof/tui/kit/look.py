"""What this terminal can show, and the pictures and colours chosen for it."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple

from rich.color import Color, blend_rgb
from rich.style import Style

from doolhof.engine import Colour, Treasure
from doolhof.storage.keys import USUAL_KEYS, Command, Keys
from doolhof.text import words
from doolhof.text.language import N_, _, spoken
from doolhof.text.spelling import to_ascii
from doolhof.tui.drawing import themes

Depth = Literal["truecolour", "256", "16", "none"]
FADED = "~"  # after a role: its colour behind a dialog

# Each is one code point, from Unicode 9 or earlier, and two cells wide in every terminal that has emoji.
_TREASURES = dict(zip(Treasure, "📖💰📜👑🔑💀💍🏺💎🏹🏮🏆🦂🦋🦉🐀🐌🐞🦇🐉👻🔮🦄🍄", strict=True))
_PAWNS = dict(zip(Colour, "🦊🐥🐳🐸", strict=True))

_KEY_NAMES = {"enter": N_("enter"), "space": N_("space")}
_KEY_SIGNS = {"left": "←", "up": "↑", "down": "↓", "right": "→", "escape": "esc"}


class Look(NamedTuple):
    theme: str = "dark"
    depth: Depth = "truecolour"
    ascii: bool = False

    @property
    def smooth(self) -> bool:
        """Whether shades and half blocks can be relied on; otherwise walls need a texture."""
        return not self.ascii and self.depth in ("truecolour", "256")

    def spell(self, text: str) -> str:
        """The text as this terminal can show it."""
        return to_ascii(text) if self.ascii and not text.isascii() else text

    def treasure(self, treasure: Treasure) -> str:
        return _letters(spoken())[treasure] if self.ascii else _TREASURES[treasure]

    def pawn(self, colour: Colour) -> str:
        return f"@{list(Colour).index(colour) + 1}" if self.ascii else _PAWNS[colour]

    def behind_pawn(self, colour: Colour, *, moving: bool = False) -> str:
        """White where it can be: the yellow chick is lost on yellow, and the mover's tile has the mover's colour."""
        return "cursor" if self.smooth or (moving and self.depth != "none") else colour

    @property
    def home(self) -> str:
        return "/\\" if self.ascii else "🏠"

    def palette(self) -> themes.Palette:
        return {"256": themes.THEMES_IN_256, "16": themes.THEMES_IN_16}.get(self.depth, themes.THEMES)[self.theme]


@cache
def style(look: Look, ink: str, paper: str, bold: bool) -> Style:
    if look.depth == "none":
        return Style(bold=bold, reverse=paper in themes.REVERSED, underline=paper == "button")
    # With 16 colours bold often means bright, which would turn black letters grey.
    return Style(color=_colour(look, ink), bgcolor=_colour(look, paper), bold=bold and look.depth != "16")


def _colour(look: Look, role: str) -> Color:
    palette = look.palette()
    colour = Color.parse(palette[role.rstrip(FADED)])
    if not role.endswith(FADED) or role == "page" + FADED:
        return colour
    return Color.from_triplet(blend_rgb(colour.get_truecolor(), Color.parse(palette["page"]).get_truecolor(), 0.7))


@cache
def _letters(language: str) -> dict[Treasure, str]:
    """Two letters for each treasure: its initial, and the first later letter that no other has taken."""
    letters: dict[Treasure, str] = {}
    for treasure in sorted(Treasure, key=lambda treasure: len(words.treasure(treasure))):
        name = "".join(filter(str.isalpha, to_ascii(words.treasure(treasure))))
        pairs = (name[0].upper() + later.lower() for later in name[1:] + "xyz")
        letters[treasure] = next(pair for pair in pairs if pair not in letters.values())
    return letters


def key_name(key: str) -> str:
    return _(_KEY_NAMES[key]) if key in _KEY_NAMES else _KEY_SIGNS.get(key, key)


def key_of(command: Command, keys: Keys = USUAL_KEYS) -> str:
    return key_name(keys[command][0])
