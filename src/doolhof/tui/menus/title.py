"""The game's name, in large letters."""

from textual.geometry import Region

from doolhof.engine.pieces import Colour
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.images import draw_image
from doolhof.tui.canvas.pixels import draw_pixels
from doolhof.tui.pieces import pixel_art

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
    x, y, width, height = centred(canvas.area, 76, canvas.area.height)
    if canvas.look.images:
        from doolhof.tui.pieces import drawings

        draw_image(canvas, Region(x, y, width, height - 1), drawings.logo())
        canvas.centre(Region(x, y + height - 1, width, 1), _("Push the maze. Find your treasures. Race home."), "dim")
        return
    large = height >= 8
    scale = 2 if large else 1
    letters = [_LETTERS[letter] for letter in "DOOLHOF"]
    rows, span = 3 * scale, scale * (sum(len(letter[0]) + 1 for letter in letters) - 1)
    left = x + (width - span) // 2
    if canvas.look.ascii and not large:
        canvas.centre(Region(x, y + 1, width, 1), "#  D O O L H O F  #", "accent", bold=True)
    else:
        for letter, fg in zip(letters, _COLOURS, strict=True):
            for row in range(rows):
                upper, lower = (letter[(2 * row + half) // scale] for half in (0, 1))
                text = "".join(_HALVES[a + b] * scale for a, b in zip(upper, lower, strict=True))
                canvas.write(left, y + row, text, fg)
            left += scale * (len(letter[0]) + 1)
    if canvas.look.half_blocks and not large:
        for colour, column in zip(Colour, (0, 9, width - 17, width - 8), strict=True):
            draw_pixels(canvas, x + column, 2 * y, pixel_art.picture(colour, pixel_art.SMALL))
        return
    canvas.centre(Region(x, y + rows + scale - 1, width, 1), _("Push the maze. Find your treasures. Race home."), "dim")
