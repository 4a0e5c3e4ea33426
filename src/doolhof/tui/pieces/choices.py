"""The pictures to choose from before a game: people's faces, and options such as the size of the game."""

from textual.geometry import Region

from doolhof.engine.pieces import Colour
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.look import Blend
from doolhof.tui.canvas.pixels import draw_pixels
from doolhof.tui.pieces import drawings, pixel_art, symbols
from doolhof.tui.pieces.buttons import draw_icon
from doolhof.tui.pieces.sprites import draw_pawn


def draw_face(canvas: Canvas, colour: Colour, label: str, badge: str, *, chosen: bool, has_focus: bool) -> None:
    """A pawn above a name. The `badge` is an icon in the corner, or nothing."""
    look, top = canvas.look, _above_label(canvas)
    canvas.fill(top, colour if chosen else "box")
    if look.images:
        draw_image(canvas, top, drawings.face(colour, badge, look, width=top.width / top.height / 2))
    elif look.half_blocks:
        sizes = (pixel_art.HUGE, pixel_art.LARGE, pixel_art.SMALL)
        size = next((size for size in sizes if size <= min(top.width - 4, 2 * top.height)), pixel_art.SMALL)
        x, y, _width, _height = centred(top, size, size // 2)
        canvas.fill(top, "paint-t" if chosen else "box")
        draw_pixels(canvas, x, 2 * y, pixel_art.of(colour, size))
    else:
        draw_pawn(canvas, *centred(top, 4, 1)[:2], colour)
    if badge and not look.images:
        canvas.write(top.right - 2, top.bottom - 1, symbols.icon(look, badge), f"on-{colour}" if chosen else "text")
    _draw_label(canvas, label, chosen=chosen, has_focus=has_focus)


def draw_option(canvas: Canvas, icon: str, label: str, *, chosen: bool, has_focus: bool) -> None:
    top = _above_label(canvas)
    canvas.fill(top, "found" if chosen else "box")
    draw_icon(
        canvas, top, icon, "on-found" if chosen else "text", "paint-t" if chosen else Blend("paint-t", "box", 0.7)
    )
    _draw_label(canvas, label, chosen=chosen, has_focus=has_focus)


def _above_label(canvas: Canvas) -> Region:
    return canvas.area._replace(height=canvas.area.height - 1)


def _draw_label(canvas: Canvas, label: str, *, chosen: bool, has_focus: bool) -> None:
    band = Region(0, canvas.area.bottom - 1, canvas.area.width, 1)
    fg, bg = ("on-accent", "accent") if has_focus else ("on-found", "found") if chosen else ("text", "button")
    canvas.fill(band, bg)
    canvas.centre(band, canvas.look.shorten(f"✓ {label}" if chosen else label, band.width), fg, bold=chosen)
