"""The picture at the end of a game: a podium after a race, or the team after Together."""

from collections.abc import Mapping
from functools import lru_cache

from textual.geometry import Region

from doolhof.engine.chance import Chance
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.kinds import progress, wording
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.pixels import blank, draw_pixels
from doolhof.tui.panel.cards import card_columns
from doolhof.tui.panel.team import candles_of
from doolhof.tui.pieces import drawings, pixel_art
from doolhof.tui.pieces.candles import candles_height, draw_candles
from doolhof.tui.pieces.sprites import draw_pawn, draw_symbol


def _sizes(canvas: Canvas) -> tuple[int, int, int]:
    """Of the winner's picture, the others' and the crown, in pixels."""
    _x, _y, width, height = canvas.area
    if not canvas.look.half_blocks:
        return 0, 0, 0
    if height >= 24 and width >= 96:
        return pixel_art.HUGE, pixel_art.LARGE, pixel_art.LARGE
    return pixel_art.LARGE, pixel_art.SMALL, pixel_art.SMALL if height >= 16 else 0


def draw_podium(
    canvas: Canvas, view: View, rematch_score: Mapping[Colour, int] | None, hopping: bool, confetti: float
) -> None:
    """The winner stands highest and in the middle, with the second on the left."""
    (large, small, crown), standings, area = _sizes(canvas), view.standings(), canvas.area
    canvas.fill(area, "box")
    draw_confetti(canvas, confetti)
    pitch = min(area.width // len(standings), max(16, large))
    left = centred(area, pitch * len(standings), 1).x
    for column, (rank, number) in enumerate([*standings[1:2], standings[0], *standings[2:]]):
        seat, first = view.seats[number], number == view.winner
        colour, rows = seat.player.colour, max(3, (6 if crown else 4) + 1 - rank)
        block = Region(left + column * pitch, area.bottom - rows, pitch - 1, rows)
        canvas.fill(block, colour)
        title = f"{rank}. {canvas.look.shorten(words.name(seat.player), block.width - 3)}"
        score = wording(seat.kind).score(seat) + (f"  ★{rematch_score[colour]}" if rematch_score else "")
        for y, line in enumerate((title, progress(view, number), score), centred(block, 1, 3).y):
            canvas.centre(Region(block.x, y, block.width, 1), line, f"on-{colour}", bold=line == title)
        above, size = block._replace(y=0, height=block.y), large if first else small
        draw_pawn_on(canvas, above, colour, size, crown, crowned=first, hopping=first and hopping)


def draw_pawn_on(
    canvas: Canvas, above: Region, colour: Colour, size: int, crown: int, *, crowned: bool, hopping: bool
) -> None:
    """At the bottom of the room `above` its block. `size` and `crown` are for pixel art, which may lack the crown."""
    look = canvas.look
    if look.images:
        rows = min(above.height, above.width * 3 // 4, 12) if crowned else min(above.height, above.width * 2 // 5, 6)
        canvas.fill(place := above._replace(y=above.bottom - rows, height=rows), "box")
        drawing = drawings.crowned(colour, look, hopping=hopping) if crowned else drawings.pawn(colour, look)
        draw_image(canvas, place, drawing)
    elif look.half_blocks:
        x, y = centred(above, size, 1).x, 2 * (above.bottom - hopping) - size
        draw_pixels(canvas, x, y, pixel_art.of(colour, size))
        if crowned and crown:
            draw_pixels(canvas, x + (size - crown) // 2, y - crown + size // 6 + 1, pixel_art.of(Treasure.CROWN, crown))
    else:
        draw_pawn(canvas, centred(above, 4, 1).x, above.bottom - 1 - hopping, colour)


def draw_confetti(canvas: Canvas, progress: float) -> None:
    """`progress` runs from 0 to 1, when all of it has fallen."""
    _x, _y, width, height = canvas.area
    for number, (x, head_start, speed, colour) in enumerate(_confetti(width) if progress < 1 else ()):
        y = round((progress * speed - head_start) * 2 * height)
        if not 0 <= y < 2 * height:
            continue
        if canvas.look.half_blocks:  # it tumbles as it falls
            draw_pixels(canvas, x, y, blank(*((2, 1), (1, 2), (2, 2))[(number + y // 6) % 3], colour))
        else:
            canvas.write(x, y // 2, "★✦•"[number % 3], f"{colour}-text", bold=True)


@lru_cache(maxsize=2)
def _confetti(width: int) -> list[tuple[int, float, float, Colour]]:
    chance = Chance("confetti")
    return [
        (chance.below(width), chance.fraction(), 2 + chance.fraction(), chance.choice(list(Colour)))
        for _ in range(width)
    ]


def draw_team_result(canvas: Canvas, view: View, hopping: bool, confetti: float) -> None:
    """Everyone stands equally high. After a win they all wear a crown."""
    area, candles, won = canvas.area, candles_of(view), bool(view.won_together)
    canvas.fill(area, "box")
    draw_confetti(canvas, confetti)
    y = _draw_cards(canvas, view)
    room = Region(0, y, area.width - 1, max(1, area.height - y - 9))
    room = room._replace(height=candles_height(candles.at_start, room, canvas.look))
    draw_candles(canvas, room, candles)
    pitch = min(area.width // len(view.seats), 20)
    left = centred(area, pitch * len(view.seats), 1).x
    for column, seat in enumerate(view.seats):
        block, colour = Region(left + column * pitch, area.bottom - 2, pitch - 1, 2), seat.player.colour
        canvas.fill(block, colour)
        canvas.centre(block, canvas.look.shorten(words.name(seat.player), block.width), f"on-{colour}", bold=True)
        canvas.centre(block._replace(y=block.y + 1), wording(seat.kind).score(seat), f"on-{colour}")
        above = Region(block.x, room.bottom, block.width, block.y - room.bottom)
        size = pixel_art.LARGE if above.height >= 9 or (above.height >= 6 and not won) else pixel_art.SMALL
        crown = pixel_art.SMALL if won and 2 * above.height > size + 4 else 0
        draw_pawn_on(canvas, above, colour, size, crown, crowned=won, hopping=hopping)


def _draw_cards(canvas: Canvas, view: View) -> int:
    """Those not found stay face down, for a second try at the same deal. Returns the row after them."""
    look, width = canvas.look, canvas.area.width - 1
    cards: list[Treasure | None] = [played.found for played in view.history if played.found]
    cards += [None] * (view.cards_in_all - view.finds)
    fitting = (rows for rows in (4, 3, 2) if card_columns(rows) * len(cards) <= width)
    rows = next(fitting, 1) if look.images else 1
    pitch = card_columns(rows) if rows > 1 else max(2, min(5, width // len(cards)))
    for number, card in enumerate(cards):
        place = Region((width - pitch * len(cards)) // 2 + number * pitch, 0, pitch, rows)
        if rows > 1:
            draw_image(canvas, place, drawings.card(card, "found", look) if card else drawings.card_backs(1, 0, look))
            continue
        place = place._replace(width=max(2, pitch - 1))
        fg, bg = ("on-white", "found-face") if look.has_shades else ("on-found", "found")
        canvas.fill(place, bg if card else "card")
        if card:
            draw_symbol(canvas, centred(place, 2, 1).x, 0, card, fg, bg)
        else:
            canvas.centre(place, "?", "on-card", bold=True)
    return rows + 1
