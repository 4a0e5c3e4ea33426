"""How the menus begin."""

from doolhof.tui.painting.backdrop import draw_backdrop
from doolhof.tui.painting.canvas import Canvas, Rect


def draw_page(canvas: Canvas, title: str, width: int, height: int) -> Rect:
    """A page in the middle of the screen, perhaps with a heading. Returns the room under that."""
    above_footer = canvas.area._replace(height=canvas.area.height - 1)
    x, y, width, height = page = above_footer.centred(width, min(height, above_footer.height))
    draw_backdrop(canvas, page)
    if not title:
        return page
    bar = 3 if above_footer.height >= 29 else 1
    canvas.fill(page._replace(height=bar), "accent")
    canvas.centre(Rect(x, y + bar // 2, width), title, "on-accent", bold=True)
    return Rect(x, y + bar + 1, width, height - bar - 1)
