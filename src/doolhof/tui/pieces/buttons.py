"""The row of buttons beside the board, and buttons with pictures for those who cannot read."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from doolhof.text import commands
from doolhof.text.commands import Command
from doolhof.tui.canvas.grid import Canvas, Sprite, centred
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.look import Blend, Look, Paint
from doolhof.tui.canvas.pixels import blank, put_pixels, sprite_of
from doolhof.tui.pieces import drawings, pixel_art, symbols

_FEWEST_PICTURES = 5  # picture buttons that even the narrowest panel shows


class PanelButton(NamedTuple):
    command: Command
    icon: str
    text: str = ""  # by default, the command's own label
    enabled: bool = True  # a button that is not enabled is greyed, and keeps its place
    highlighted: bool = False  # whether it is the one to press next

    @property
    def label(self) -> str:
        label = self.text or commands.label(self.command)
        return label[0].upper() + label[1:]


def _colours(*, enabled: bool, highlighted: bool) -> tuple[str, str]:
    return ("on-accent", "accent") if highlighted else ("text", "button") if enabled else ("faint", "box")


def fitting_buttons(buttons: Sequence[PanelButton], width: int, look: Look) -> tuple[PanelButton, ...]:
    """Those whose words fit side by side. Earlier ones come first."""
    shown: list[PanelButton] = []
    for button in buttons:
        if sum(look.measure(each.label) + 3 for each in (*shown, button)) - 1 <= width:
            shown.append(button)
    return tuple(shown)


def draw_word_buttons(canvas: Canvas, buttons: Sequence[PanelButton]) -> None:
    """They share out the width that their words leave."""
    needed = [canvas.look.measure(button.label) + 2 for button in buttons]
    padding, x = min(6, (canvas.area.width + 1 - sum(needed) - len(buttons)) // max(1, len(buttons))), 0
    for button, width in zip(buttons, needed, strict=True):
        place = Region(x, 0, width + padding, canvas.area.height)
        fg, bg = _colours(enabled=button.enabled, highlighted=button.highlighted)
        canvas.fill(place, bg)
        canvas.centre(centred(place, place.width, 1), button.label, fg, bold=button.enabled)
        canvas.clickable(place, button.command)
        x = place.right + 1


def draw_picture_buttons(canvas: Canvas, buttons: Sequence[PanelButton]) -> None:
    """Side by side, as many as fit. A button has its word only if that fits too."""
    width = canvas.area.width + 1
    count = max(_FEWEST_PICTURES, min(len(buttons), width // 11))
    pitch = min(width // count, 18)
    for number, button in enumerate(buttons[:count]):
        place = Region(number * pitch, 0, pitch - 1, canvas.area.height)
        label = button.label if canvas.look.measure(button.label) <= place.width else ""
        draw_picture_button(canvas, place, button.icon, [label], enabled=button.enabled, highlighted=button.highlighted)
        canvas.clickable(place, button.command)


def draw_picture_button(
    canvas: Canvas, area: Region, icon: str, lines: Sequence[str], *, enabled: bool = True, highlighted: bool = False
) -> None:
    """The icon above the lines of text."""
    top = area._replace(height=area.height - len(lines))
    fg, bg = _colours(enabled=enabled, highlighted=highlighted)
    canvas.fill(area, bg)
    draw_icon(canvas, top, icon, fg, "paint-y" if highlighted else "paint-t", enabled=enabled)
    for y, line in enumerate(lines, top.bottom):
        canvas.centre(area._replace(y=y), line, fg, bold=highlighted)


def draw_icon(
    canvas: Canvas, area: Region, icon: str, fg: Paint, behind_pixels: Paint, *, enabled: bool = True
) -> None:
    """As large as it fits, or else as an emoji."""
    sizes = pixel_art.icon_sizes(icon) if canvas.look.half_blocks else ()
    if canvas.look.images:
        draw_image(canvas, area, drawings.piece(icon, 88) if enabled else drawings.faded(icon))
    elif size := next((size for size in sizes if size <= min(area.width, 2 * area.height)), 0):
        canvas.paste(area.x, area.y, _icon(icon, size, area, behind_pixels, enabled))
    elif enabled:  # an emoji cannot be greyed
        canvas.centre(area._replace(y=area.y + area.height // 2), symbols.icon(canvas.look, icon), fg, bold=True)


@lru_cache(maxsize=64)
def _icon(icon: str, size: int, area: Region, bg: Paint, enabled: bool) -> Sprite:
    pixels = blank(area.width, 2 * area.height, bg)
    put_pixels(pixels, (area.width - size) // 2, area.height - size // 2, pixel_art.icon(icon, size))
    return sprite_of(pixels if enabled else [[Blend(paint, "box", 0.85) for paint in row] for row in pixels])
