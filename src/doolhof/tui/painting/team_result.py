"""The end of a Together game: the cards that were found and those that were not, the candles, and the players."""

from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.kinds import wording
from doolhof.tui.painting import card_images, drawings, pixel_art
from doolhof.tui.painting.candles import candles_height, draw_candles
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.image import draw_image
from doolhof.tui.painting.pieces import draw_symbol
from doolhof.tui.painting.podium import draw_confetti, draw_pawn_on
from doolhof.tui.painting.team import candles_of


def draw_team_result(canvas: Canvas, view: View, hopping: bool, confetti: float) -> None:
    """Everyone stands equally high. After a win they all wear a crown."""
    area, candles, won = canvas.area, candles_of(view), bool(view.won_together)
    canvas.fill(area, "box")
    draw_confetti(canvas, confetti)
    y = _draw_cards(canvas, view)
    room = Rect(0, y, area.width - 1, max(1, area.height - y - 9))
    room = room._replace(height=candles_height(candles.at_start, room, canvas.look))
    draw_candles(canvas, room, candles)
    pitch = min(area.width // len(view.seats), 20)
    left = area.centred(pitch * len(view.seats), 1).x
    for column, seat in enumerate(view.seats):
        block, colour = Rect(left + column * pitch, area.bottom - 2, pitch - 1, 2), seat.player.colour
        canvas.fill(block, colour)
        canvas.centre(block, canvas.look.shorten(words.name(seat.player), block.width), f"on-{colour}", bold=True)
        canvas.centre(block._replace(y=block.y + 1), wording(seat.kind).score(seat), f"on-{colour}")
        above = Rect(block.x, room.bottom, block.width, block.y - room.bottom)
        size = pixel_art.LARGE if above.height >= 9 or (above.height >= 6 and not won) else pixel_art.SMALL
        crown = pixel_art.SMALL if won and 2 * above.height > size + 4 else 0
        draw_pawn_on(canvas, above, colour, size, crown, crowned=won, hopping=hopping)


def _draw_cards(canvas: Canvas, view: View) -> int:
    """Those not found stay face down, for a second try at the same deal. Returns the row after them."""
    look, width = canvas.look, canvas.area.width - 1
    cards: list[Treasure | None] = [played.found for played in view.history if played.found]
    cards += [None] * (view.cards_in_all - view.finds)
    fitting = (rows for rows in (4, 3, 2) if card_images.card_columns(rows) * len(cards) <= width)
    rows = next(fitting, 1) if look.images else 1
    pitch = card_images.card_columns(rows) if rows > 1 else max(2, min(5, width // len(cards)))
    for number, card in enumerate(cards):
        place = Rect((width - pitch * len(cards)) // 2 + number * pitch, 0, pitch, rows)
        if rows > 1:
            draw_image(canvas, place, drawings.card(card, "found", look) if card else drawings.card_backs(1, 0, look))
            continue
        place = place._replace(width=max(2, pitch - 1))
        fg, bg = ("on-white", "found-face") if look.has_shades else ("on-found", "found")
        canvas.fill(place, bg if card else "card")
        if card:
            draw_symbol(canvas, place.centred(2, 1).x, 0, card, fg, bg)
        else:
            canvas.centre(place, "?", "on-card", bold=True)
    return rows + 1
