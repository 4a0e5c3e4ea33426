"""The game's palettes as Textual themes, and the filter that fits stock widgets to what the terminal can show."""

from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from doolhof.tui.canvas.images import FIRST_STAND_IN, LAST_STAND_IN
from doolhof.tui.canvas.look import Look, colour, nearest_of_256

# Without colours, the stylesheet gives backgrounds these two as markers, which the filter turns into text styles.
_REVERSE, _UNDERLINE = "white", "blue"
# Textual's own variables, each with the role whose colour it gets.
_STOCK_VARIABLES = {
    "page": "background scrollbar-background scrollbar-background-hover scrollbar-background-active",
    "text": "foreground footer-foreground footer-description-foreground",
    "box": "surface panel footer-background block-hover-background",
    "button": "block-cursor-blurred-background",
    "dim": "text-disabled scrollbar scrollbar-hover border-blurred",
    "accent": "primary border scrollbar-active footer-key-foreground block-cursor-background",
    "on-accent": "block-cursor-foreground",
}


def textual_theme(name: str, look: Look) -> Theme:
    """Every role outside the maze is a variable in the stylesheet, such as `$accent` or `$on-red`."""
    in_full = look.theme.by_depth["truecolour"]
    variables = {
        role: _in_css(look, role)
        for role in in_full
        if not role.startswith(("day-", "night-", "paint-", "backdrop", "black"))
    }
    variables |= {stock: variables[role] for role, names in _STOCK_VARIABLES.items() for stock in names.split()}
    variables |= {"block-cursor-blurred-foreground": variables["text"], "button-focus-text-style": "bold"}
    return Theme(f"{name}-{look.depth}", in_full["accent"], dark=name != "light", variables=variables)


def _in_css(look: Look, role: str) -> str:
    if look.depth == "none":
        return f"ansi_{_REVERSE if role in look.theme.reverse else _UNDERLINE if role == 'button' else 'default'}"
    if look.depth == "16":
        return f"ansi_{look.palette().get(role, 'black')}"
    return colour(look, role).get_truecolor().hex


class TerminalFilter(LineFilter):
    """Reduces colours to those that the terminal has, and borders and arrows to ASCII if it has only that."""

    def __init__(self, look: Look) -> None:
        super().__init__(enabled=look.ascii or look.depth != "truecolour")
        self._look = look

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        look = self._look
        return [
            Segment(
                _in_ascii(text, look) if look.ascii else text,
                style and (style if FIRST_STAND_IN <= text < LAST_STAND_IN else _reduced(style, look)),
                control,
            )
            for text, style, control in segments
        ]


def _in_ascii(text: str, look: Look) -> str:
    """The layout is done by now, so each character must keep its width."""
    if text.isascii():
        return text
    return "".join(look.spell(character).ljust(2)[: cell_len(character)] for character in text)


@lru_cache(maxsize=1024)
def _reduced(style: Style, look: Look) -> Style:
    if look.depth == "none":
        marker = style.bgcolor.number if style.bgcolor else None
        reverse, underline = (marker == RichColor.parse(name).number for name in (_REVERSE, _UNDERLINE))
        return style.without_color + Style(reverse=reverse or style.reverse, underline=underline)
    if look.depth == "16":  # there bold often means bright, which would turn black letters grey
        fg, bg = (each and each.downgrade(ColorSystem.STANDARD) for each in (style.color, style.bgcolor))
        return style + Style(color=fg, bgcolor=bg, bold=False)
    if look.depth == "256":
        fg, bg = (
            nearest_of_256(each.triplet) if each and each.triplet else each for each in (style.color, style.bgcolor)
        )
        return style + Style(color=fg, bgcolor=bg)
    return style
