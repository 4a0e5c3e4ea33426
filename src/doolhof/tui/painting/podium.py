"""The end of a game: the standings as a podium, confetti, and the stars of a puzzle."""

from collections.abc import Mapping
from functools import lru_cache

from doolhof.engine.chance import Chance
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.kinds import progress, wording
from doolhof.tui.painting import drawings, pixel_art
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.image import draw_image
from doolhof.tui.painting.pieces import draw_pawn
from doolhof.tui.painting.pixels import CLEAR, blank, draw_pixels

_STAR = ("....#....", "...###...", "#########", ".#######.", "..#####..", "..#####..", ".###.###.", ".#.....#.")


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
    left = area.centred(pitch * len(standings), 1).x
    for column, (rank, number) in enumerate([*standings[1:2], standings[0], *standings[2:]]):
        seat, first = view.seats[number], number == view.winner
        colour, rows = seat.player.colour, max(3, (6 if crown else 4) + 1 - rank)
        block = Rect(left + column * pitch, area.bottom - rows, pitch - 1, rows)
        canvas.fill(block, colour)
        title = f"{rank}. {canvas.look.shorten(words.name(seat.player), block.width - 3)}"
        score = wording(seat.kind).score(seat) + (f"  ★{rematch_score[colour]}" if rematch_score else "")
        for y, line in enumerate((title, progress(view, number), score), block.centred(1, 3).y):
            canvas.centre(Rect(block.x, y, block.width), line, f"on-{colour}", bold=line == title)
        above, size = block._replace(y=0, height=block.y), large if first else small
        draw_pawn_on(canvas, above, colour, size, crown, crowned=first, hopping=first and hopping)


def draw_pawn_on(
    canvas: Canvas, above: Rect, colour: Colour, size: int, crown: int, *, crowned: bool, hopping: bool
) -> None:
    """At the bottom of the room `above` its block. `size` and `crown` are for pixel art, which may lack the crown."""
    look = canvas.look
    if look.images:
        rows = min(above.height, above.width * 3 // 4, 12) if crowned else min(above.height, above.width * 2 // 5, 6)
        canvas.fill(place := above._replace(y=above.bottom - rows, height=rows), "box")
        drawing = drawings.crowned(colour, look, hopping=hopping) if crowned else drawings.pawn(colour, look)
        draw_image(canvas, place, drawing)
    elif look.half_blocks:
        x, y = above.centred(size, 1).x, 2 * (above.bottom - hopping) - size
        draw_pixels(canvas, x, y, pixel_art.of(colour, size))
        if crowned and crown:
            draw_pixels(canvas, x + (size - crown) // 2, y - crown + size // 6 + 1, pixel_art.of(Treasure.CROWN, crown))
    else:
        draw_pawn(canvas, above.centred(4, 1).x, above.bottom - 1 - hopping, colour)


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


def draw_stars(canvas: Canvas, earned: int) -> None:
    canvas.fill(canvas.area, "box")
    for number in range(3):
        if canvas.look.images:
            place = Rect(canvas.area.centred(29, 1).x + 10 * number, 0, 9, 4)
            draw_image(canvas, place, drawings.piece("star") if number < earned else drawings.faded("star"))
            continue
        paint = "paint-y" if number < earned else "button"
        star = [[paint if pixel == "#" else CLEAR for pixel in row] for row in _STAR]
        draw_pixels(canvas, canvas.area.centred(29, 1).x + 10 * number, 0, star)
