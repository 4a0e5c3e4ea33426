"""The card box in a terminal that shows images: one card with its words beside it, or several open cards."""

from math import ceil

from doolhof.engine.pieces import Treasure
from doolhof.tui.painting import drawings
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.image import Drawing, draw_image


def card_columns(rows: int) -> int:
    return ceil(1.6 * rows)


def draw_one_card(canvas: Canvas, area: Rect, card: Drawing, text: str) -> None:
    """The card shrinks if a word would not fit beside it."""
    longest = max(map(canvas.look.measure, text.split()), default=0)
    rows = next((rows for rows in range(area.height, 1, -1) if card_columns(rows) + 1 + longest <= area.width), 1)
    draw_image(canvas, Rect(area.x, area.y, card_columns(rows), rows), card)
    x = area.x + card_columns(rows) + 1
    lines = canvas.wrap(text, area.right - x)
    canvas.paragraph(Rect(x, area.y + max(0, rows - len(lines)) // 2, area.right - x, area.height), text, bold=True)


def draw_open_cards(canvas: Canvas, area: Rect, cards: tuple[Treasure, ...]) -> None:
    """As large as they all fit."""
    fitting = (r for r in range(area.height, 1, -1) if area.width // card_columns(r) * (area.height // r) >= len(cards))
    rows = next(fitting, 1)
    for number, card in enumerate(cards):
        line, column = divmod(number, area.width // card_columns(rows))
        place = Rect(area.x + column * card_columns(rows), area.y + line * rows, card_columns(rows), rows)
        draw_image(canvas, place, drawings.card(card, "card", canvas.look) if rows > 1 else drawings.badge(card))
