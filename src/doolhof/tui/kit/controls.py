"""Buttons, headings and the footer."""

from collections.abc import Sequence

from doolhof.text import commands
from doolhof.text.commands import Command
from doolhof.tui.kit.canvas import Canvas, Rect
from doolhof.tui.kit.offers import Offer


def _parts(canvas: Canvas, offer: Offer) -> tuple[str, str]:
    if isinstance(offer.command, Command):
        return canvas.key(offer.command), offer.text or commands.label(offer.command)
    if isinstance(offer.command, str):
        return offer.command, offer.text
    keys = [canvas.key(command) for command in offer.command]
    return ("" if all(len(key) == 1 for key in keys) else "/").join(keys), offer.text


def offer_width(canvas: Canvas, offer: Offer) -> int:
    return canvas.measure(" ".join(_parts(canvas, offer)))


def draw_button(canvas: Canvas, x: int, y: int, offer: Offer, *, urged: bool = False) -> int:
    """A key and its meaning on a plate that can be clicked. Returns the column after it."""
    key, text = _parts(canvas, offer)
    paper = "accent" if urged else "button"
    after = canvas.write(x, y, f" {key} ", "on-accent" if urged else "accent", paper, bold=True)
    after = canvas.write(after, y, f"{text} ", "on-accent" if urged else "text", paper, bold=urged)
    canvas.clickable(Rect(x, y, after - x), offer.command)
    return after


def draw_footer(canvas: Canvas, offers: Sequence[Offer]) -> None:
    """The keys that matter now, each of which can be clicked."""
    shown = list(offers)
    y, room = canvas.area.bottom - 1, canvas.area.width - 2

    def width(gap: int) -> int:
        return sum(offer_width(canvas, offer) + gap for offer in shown) - gap

    while width(2) > room and (least := max(shown, key=lambda offer: offer.spare_me)).spare_me:
        shown.remove(least)
    gap = next((gap for gap in (4, 3, 2) if width(gap) <= room), 1)
    canvas.fill(Rect(0, y, canvas.area.width), "box")
    x = max(0, (canvas.area.width - width(gap)) // 2)
    for offer in shown:
        key, text = _parts(canvas, offer)
        after = canvas.write(canvas.write(x, y, key, "accent", bold=True), y, f" {text}")
        if isinstance(offer.command, Command):
            canvas.clickable(Rect(x, y, after - x), offer.command)
        x = after + gap


def draw_heading(canvas: Canvas, title: str, width: int, height: int) -> Rect:
    """Begin a page in the middle of the screen. Returns the room under its heading."""
    above_footer = canvas.area._replace(height=canvas.area.height - 1)
    x, y, width, height = page = above_footer.centred(width, min(height, above_footer.height))
    bar = 3 if above_footer.height >= 30 else 1
    canvas.fill(page._replace(height=bar), "accent")
    canvas.centre(Rect(x, y + bar // 2, width), title, "on-accent", bold=True)
    return Rect(x, y + bar + 1, width, height - bar - 1)
