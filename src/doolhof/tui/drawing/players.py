"""Each player's progress, and what the last turns did."""

from itertools import islice
from typing import NamedTuple

from doolhof.engine.pieces import Colour
from doolhof.engine.view import Seat, View
from doolhof.text import words
from doolhof.tui.drawing import signs
from doolhof.tui.kit.canvas import Canvas, Rect


class SeatTarget(NamedTuple):
    """What a click on a player's name means."""

    seat: int


def draw_pawn(canvas: Canvas, x: int, y: int, colour: Colour) -> int:
    paper = signs.behind_pawn(canvas.look, colour)
    canvas.fill(Rect(x, y, 4), colour)
    return canvas.write(x + 1, y, signs.pawn(canvas.look, colour), f"on-{paper}", paper, bold=True) + 1


def draw_players(canvas: Canvas, area: Rect, view: View, mover: int | None, gap: int) -> int:
    """Returns the row after the last player."""
    y = area.y
    for number, seat in enumerate(view.seats):
        player, progress = seat.player, words.progress(view, number)
        if number == mover:
            canvas.fill(Rect(area.x, y, area.width), "box")
        x = draw_pawn(canvas, area.x, y, player.colour) + 1
        progress_x = area.right - canvas.measure(progress) - 1
        name = canvas.shorten(words.name(player), progress_x - x - 3)
        x = canvas.write(x, y, name, f"{player.colour}-text", bold=True)
        if number == mover:
            x = canvas.write(x, y, " ◄", "accent")
        if player.bot and x + canvas.measure(level := f" ({words.level(player.bot)})") < progress_x:
            canvas.write(x, y, level, "dim")
        canvas.write(progress_x, y, progress, "text" if number == mover else "dim")
        canvas.clickable(Rect(area.x, y, area.width), SeatTarget(number))
        y = _draw_cards(canvas, Rect(area.x, y + 1, area.width), seat) + gap
    return y - gap


def _draw_cards(canvas: Canvas, area: Rect, seat: Seat) -> int:
    """Found treasures lie bare behind a tick. Those still to find are cards, face up or face down."""
    look = canvas.look
    items = [("✓ ", "green-text", "page")] if seat.found else []
    items += [(signs.treasure(look, treasure), "text", "page") for treasure in seat.found]
    if seat.going_home:
        items.append((signs.home(look), "on-card", "card"))
    elif seat.player.open_cards:
        items += [(signs.treasure(look, card), "on-card", "card") for card in seat.cards]
    else:
        items += [("▮ ", "near", "page")] * seat.left
    left = area.x + (3 if seat.found else 5)
    step = 3 if left + 3 * len(items) <= area.right + 1 else 2
    x, y = left, area.y
    for text, ink, paper in items:
        if x + 2 > area.right:
            x, y = area.x + 5, y + 1
        canvas.write(x, y, text, ink, paper)
        x += 2 if text in ("✓ ", "▮ ") else step
    return y + 1


def draw_log(canvas: Canvas, area: Rect, view: View) -> None:
    """The last turns, newest first, as far as they fit."""
    y = area.y
    for age, played in enumerate(islice(reversed(view.history), max(0, area.height))):
        colour = view.seats[played.seat].player.colour
        lines = canvas.wrap(words.deed(played), area.width - 5)
        if y + len(lines) > area.bottom and age:
            return
        canvas.write(area.x + 1, y, signs.pawn(canvas.look, colour), f"{colour}-text", bold=True)
        y = canvas.paragraph(
            Rect(area.x + 5, y, area.width - 5, area.bottom - y), words.deed(played), "dim" if age else "text"
        )
