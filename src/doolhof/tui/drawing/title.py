"""The game's name, in large letters."""

from doolhof.engine.pieces import Colour
from doolhof.text.language import _
from doolhof.tui.drawing import signs
from doolhof.tui.kit.canvas import Canvas, Rect

_LETTERS = {
    "D": ("####.", "#...#", "#...#", "#...#", "#...#", "####."),
    "O": (".###.", "#...#", "#...#", "#...#", "#...#", ".###."),
    "L": ("#...", "#...", "#...", "#...", "#...", "####"),
    "H": ("#...#", "#...#", "#####", "#...#", "#...#", "#...#"),
    "F": ("####", "#...", "###.", "#...", "#...", "#..."),
}
_INKS = ("red-text", "accent", "lit", "blue-text", "green-text", "near", "accent")
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


def draw_title(canvas: Canvas, x: int, y: int, width: int, *, large: bool) -> int:
    """Returns the row after it."""
    scale = 2 if large else 1
    letters = [_LETTERS[letter] for letter in "DOOLHOF"]
    rows = 3 * scale
    left = x + (width - scale * sum(len(letter[0]) + 1 for letter in letters) + scale) // 2
    pawns = [signs.pawn(canvas.look, colour) for colour in Colour]
    if canvas.look.ascii and not large:
        canvas.centre(Rect(x, y + 1, width), "#  D O O L H O F  #", "accent", bold=True)
    else:
        for letter, ink in zip(letters, _INKS, strict=True):
            for row in range(rows):
                upper, lower = (letter[(2 * row + half) // scale] for half in (0, 1))
                text = "".join(_HALVES[a + b] * scale for a, b in zip(upper, lower, strict=True))
                canvas.write(left, y + row, text, ink)
            left += scale * (len(letter[0]) + 1)
    motto = _("Push the maze. Find your treasures. Race home.")
    line = motto if canvas.look.ascii else f"{pawns[0]} {pawns[1]}  {motto}  {pawns[2]} {pawns[3]}"
    canvas.centre(Rect(x, y + rows + scale - 1, width), line, "dim")
    return y + rows + scale
