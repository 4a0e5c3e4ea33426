"""Buttons and the footer."""

from collections.abc import Sequence

from doolhof.text import commands
from doolhof.text.commands import Command
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.look import Paint
from doolhof.tui.painting.pixels import cell_of


def key_and_text(canvas: Canvas, offer: KeyHint) -> tuple[str, str]:
    if isinstance(offer.command, Command):
        return canvas.key(offer.command), offer.text or commands.label(offer.command)
    if isinstance(offer.command, str):
        return offer.command, offer.text
    keys = [canvas.key(command) for command in offer.command]
    return ("" if all(len(key) == 1 for key in keys) else "/").join(keys), offer.text


def offer_width(canvas: Canvas, offer: KeyHint) -> int:
    return canvas.measure(" ".join(key_and_text(canvas, offer)))


def draw_button(canvas: Canvas, x: int, y: int, offer: KeyHint, *, urged: bool = False, height: int = 1) -> int:
    """A key and its meaning on a plate that can be clicked. Returns the column after it."""
    key, text = key_and_text(canvas, offer)
    padding = 2 if height > 1 else 1
    plate = Rect(x, y, offer_width(canvas, offer) + 2 * padding, height)
    _draw_key(canvas, plate, "accent" if urged else "button")
    after = canvas.write(x + padding, y + height // 2, f"{key} ", "on-accent" if urged else "accent", bold=True)
    canvas.write(after, y + height // 2, text, "on-accent" if urged else "text", bold=urged)
    canvas.clickable(plate, offer.command)
    return plate.right


def _draw_key(canvas: Canvas, area: Rect, paper: Paint) -> None:
    """A tall one leaves half a row free above and below."""
    canvas.fill(area, paper)
    if area.height > 1 and canvas.look.draws:
        canvas.paste(area.x, area.y, [[cell_of("page", paper)] * area.width])
        canvas.paste(area.x, area.bottom - 1, [[cell_of(paper, "page")] * area.width])


def draw_footer(canvas: Canvas, offers: Sequence[KeyHint], area: Rect | None = None) -> None:
    """The keys that matter now, each of which can be clicked. It is the last row, unless it is given an area."""
    area = area or Rect(0, canvas.area.bottom - 1, canvas.area.width)
    shown = list(offers)
    while len(_flowed(canvas, shown, area.width)) > area.height and (least := max(shown, key=_spare_me)).spare_me:
        shown.remove(least)
    lines = _flowed(canvas, shown, area.width) if area.height > 1 else [shown]
    canvas.fill(area, "box")
    for y, line in enumerate(lines, area.y):
        width = sum(offer_width(canvas, offer) for offer in line)
        gap = max(1, min(4, (area.width - 2 - width) // max(1, len(line) - 1)))
        x = area.x + max(0, area.width - width - gap * (len(line) - 1)) // 2
        for offer in line:
            key, text = key_and_text(canvas, offer)
            after = canvas.write(canvas.write(x, y, key, "accent", bold=True), y, f" {text}")
            if isinstance(offer.command, Command):
                canvas.clickable(Rect(x, y, after - x), offer.command)
            x = after + gap


def _spare_me(offer: KeyHint) -> int:
    return offer.spare_me


def _flowed(canvas: Canvas, offers: Sequence[KeyHint], width: int) -> list[list[KeyHint]]:
    lines: list[list[KeyHint]] = [[]]
    used = 0
    for offer in offers:
        used += offer_width(canvas, offer) + 2
        if used > width and lines[-1]:
            lines.append([])
            used = offer_width(canvas, offer) + 2
        lines[-1].append(offer)
    return lines
