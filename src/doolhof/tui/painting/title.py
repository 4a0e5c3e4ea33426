"""The game's name, in large letters."""

from doolhof.engine.pieces import Colour
from doolhof.text.language import _
from doolhof.tui.painting import drawings, pixel_art
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.image import draw_image
from doolhof.tui.painting.pixels import draw_pixels

_LETTERS = {
    "D": ("####.", "#...#", "#...#", "#...#", "#...#", "####."),
    "O": (".###.", "#...#", "#...#", "#...#", "#...#", ".###."),
    "L": ("#...", "#...", "#...", "#...", "#...", "####"),
    "H": ("#...#", "#...#", "#####", "#...#", "#...#", "#...#"),
    "F": ("####", "#...", "###.", "#...", "#...", "#..."),
}
_COLOURS = ("red-text", "accent", "green-text", "blue-text", "card-text", "red-text", "accent")
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


def draw_title(canvas: Canvas) -> None:
    x, y, width, height = canvas.area.centred(76, canvas.area.height)
    if canvas.look.images:
        draw_image(canvas, Rect(x, y, width, height - 1), drawings.logo())
        canvas.centre(Rect(x, y + height - 1, width), _("Push the maze. Find your treasures. Race home."), "dim")
        return
    large = height >= 8
    scale = 2 if large else 1
    letters = [_LETTERS[letter] for letter in "DOOLHOF"]
    rows, span = 3 * scale, scale * (sum(len(letter[0]) + 1 for letter in letters) - 1)
    left = x + (width - span) // 2
    if canvas.look.ascii and not large:
        canvas.centre(Rect(x, y + 1, width), "#  D O O L H O F  #", "accent", bold=True)
    else:
        for letter, fg in zip(letters, _COLOURS, strict=True):
            for row in range(rows):
                upper, lower = (letter[(2 * row + half) // scale] for half in (0, 1))
                text = "".join(_HALVES[a + b] * scale for a, b in zip(upper, lower, strict=True))
                canvas.write(left, y + row, text, fg)
            left += scale * (len(letter[0]) + 1)
    if canvas.look.half_blocks and not large:
        for colour, column in zip(Colour, (0, 9, width - 17, width - 8), strict=True):
            draw_pixels(canvas, x + column, 2 * y, pixel_art.of(colour, pixel_art.SMALL))
        return
    canvas.centre(Rect(x, y + rows + scale - 1, width), _("Push the maze. Find your treasures. Race home."), "dim")
