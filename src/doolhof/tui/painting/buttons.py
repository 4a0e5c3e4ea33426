"""Buttons with pictures, for those who cannot read, and the hand that points at things."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from doolhof.tui.kit.controls import key_and_text
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.painting import pixel_art, symbols
from doolhof.tui.painting.canvas import Canvas, Rect, Sprite
from doolhof.tui.painting.look import Blend, Paint
from doolhof.tui.painting.pixels import blank, lay, sprite_of, stamp

ALWAYS = 5  # of the tools, those that every row has room for


class Tool(NamedTuple):
    offer: KeyHint
    ready: bool = True  # or it is greyed, and keeps its place
    urged: bool = False


def draw_picture_button(
    canvas: Canvas, area: Rect, icon: str, lines: Sequence[str], size: int, *, ready: bool = True, urged: bool = False
) -> None:
    """An icon of that size, or a sign if it is 0, over a band with the lines."""
    band = Rect(area.x, area.bottom - len(lines), area.width, len(lines))
    top = area._replace(height=area.height - band.height)
    paper = "accent" if urged else "button" if ready else "box"
    canvas.fill(area, paper)
    if size:
        canvas.paste(top.x, top.y, _face(icon, size, top.width, top.height, "paint-y" if urged else "paint-t", ready))
    elif ready:  # an emoji cannot be greyed
        canvas.centre(
            top.centred(top.width, 1), symbols.icon(canvas.look, icon), "on-accent" if urged else "text", bold=True
        )
    for y, line in enumerate(lines, band.y):
        canvas.centre(band._replace(y=y), line, "on-accent" if urged else "text" if ready else "faint", bold=urged)


@lru_cache(maxsize=64)
def _face(icon: str, size: int, width: int, height: int, paper: Paint, ready: bool) -> Sprite:
    lay(pixels := blank(width, 2 * height, paper), (width - size) // 2, height - size // 2, pixel_art.icon(icon, size))
    return sprite_of(pixels if ready else [[Blend(paint, "box", 0.85) for paint in row] for row in pixels])


def draw_tools(canvas: Canvas, area: Rect, tools: Sequence[Tool]) -> None:
    """Side by side, as many as fit, with pictures as large as the area's height allows."""
    size = next((size for size in (2 * pixel_art.SMALL, pixel_art.SMALL) if area.height > size // 2), 0)
    count = max(ALWAYS, min(len(tools), (area.width + 1) // max(10, size + 3)))
    pitch = min((area.width + 1) // count, size + 8 if size else 14)
    for number, (offer, ready, urged) in enumerate(tools[:count]):
        place = Rect(area.x + number * pitch, area.y, pitch - 1, area.height)
        key, text = key_and_text(canvas, offer)
        fitting = [line for line in (f"{key} {text}".strip(), text, key) if canvas.measure(line) <= place.width]
        lines = [*fitting, ""][:1] if size else [text if text in fitting else "", canvas.shorten(key, place.width)]
        draw_picture_button(canvas, place, offer.icon, lines, size, ready=ready, urged=urged)
        canvas.clickable(place, offer.command)


def fingertip(area: Rect) -> tuple[int, int]:
    """Where to point at something without hiding it, in pixels."""
    return area.x + area.width // 2, 2 * area.bottom - max(1, area.height // 2)


def draw_hand(canvas: Canvas, x: int, y: int) -> None:
    """It points up at a pixel; at the foot of the screen, down."""
    if not canvas.look.draws:
        row = min(y // 2 + 1, canvas.area.bottom - 1)
        canvas.write(
            max(0, min(x - 2, canvas.area.width - 4)),
            row,
            f" {symbols.icon(canvas.look, 'hand')} ",
            "on-accent",
            "accent",
            bold=True,
        )
        return
    hand = pixel_art.icon("hand", pixel_art.LARGE if canvas.area.height >= 29 else pixel_art.SMALL)
    upright = y + len(hand) <= 2 * canvas.area.height
    stamp(canvas, x - len(hand) // 3, y if upright else y - len(hand), hand if upright else hand[::-1])
