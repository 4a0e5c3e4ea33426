"""The end of a game: the standings as a podium, and confetti."""

from collections.abc import Mapping
from functools import lru_cache

from doolhof.engine.chance import Chance
from doolhof.engine.pieces import Colour, Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.tui.painting import pixel_art
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.pieces import draw_pawn
from doolhof.tui.painting.pixels import blank, stamp


def _sizes(canvas: Canvas) -> tuple[int, int, int]:
    """Of the winner's picture, the others' and the crown, in pixels."""
    _x, _y, width, height = canvas.area
    if not canvas.look.draws:
        return 0, 0, 0
    if height >= 40 and width >= 110:
        return pixel_art.HUGE, pixel_art.LARGE, pixel_art.LARGE
    return pixel_art.LARGE, pixel_art.SMALL, pixel_art.SMALL if height >= 29 else 0


def podium_size(canvas: Canvas, view: View) -> tuple[int, int]:
    winner, _others, crown = _sizes(canvas)
    return len(view.seats) * max(16 if canvas.area.width >= 130 else 14, winner), max(2, (winner + crown) // 2) + (
        6 if crown else 4
    )


def draw_podium(canvas: Canvas, area: Rect, view: View, evening: Mapping[Colour, int] | None, *, hopping: bool) -> None:
    """The winner stands highest and in the middle, with the second on the left."""
    (large, small, crown), standings = _sizes(canvas), view.standings()
    width, _height = podium_size(canvas, view)
    pitch, left = width // len(standings), area.centred(width, 1).x
    for column, (rank, number) in enumerate([*standings[1:2], standings[0], *standings[2:]]):
        seat, first = view.seats[number], number == view.winner
        colour, rows = seat.player.colour, max(3, (6 if crown else 4) + 1 - rank)
        block = Rect(left + column * pitch, area.bottom - rows, pitch - 1, rows)
        canvas.fill(block, colour)
        title = f"{rank}. {canvas.shorten(words.name(seat.player), block.width - 3)}"
        score = words.score(seat) + (f"  ★{evening[colour]}" if evening else "")
        for y, line in enumerate((title, words.progress(view, number), score), block.centred(1, 3).y):
            canvas.centre(Rect(block.x, y, block.width), line, f"on-{colour}", bold=line == title)
        size, lift = large if first else small, 1 if first and hopping else 0
        if not size:
            draw_pawn(canvas, block.centred(4, 1).x, block.y - 1 - lift, colour)
            continue
        x, y = block.centred(size, 1).x, 2 * block.y - size - 2 * lift
        stamp(canvas, x, y, pixel_art.of(colour, size))
        if first and crown:
            stamp(canvas, x + (size - crown) // 2, y - crown + size // 6 + 1, pixel_art.of(Treasure.CROWN, crown))


def draw_confetti(canvas: Canvas, progress: float) -> None:
    _x, _y, width, height = canvas.area
    for number, (x, head_start, speed, colour) in enumerate(_confetti(width)):
        y = round((progress * speed - head_start) * 2 * height)
        if not 0 <= y < 2 * height:
            continue
        if canvas.look.draws:  # it tumbles as it falls
            stamp(canvas, x, y, blank(*((2, 1), (1, 2), (2, 2))[(number + y // 6) % 3], colour))
        else:
            canvas.write(x, y // 2, "★✦•"[number % 3], f"{colour}-text", bold=True)


@lru_cache(maxsize=1)
def _confetti(width: int) -> list[tuple[int, float, float, Colour]]:
    chance = Chance("confetti")
    return [
        (chance.below(width), chance.fraction(), 2 + chance.fraction(), chance.choice(list(Colour)))
        for _ in range(width)
    ]
