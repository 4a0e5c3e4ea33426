"""What fills the foot of the panel: the last turns in words, or the meaning of ASCII's letters."""

from itertools import islice

from doolhof.engine.board import Board
from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.spelling import to_ascii
from doolhof.tui.painting import symbols
from doolhof.tui.painting.canvas import Canvas, Rect


def draw_log(canvas: Canvas, area: Rect, view: View) -> None:
    """Newest first, as far as they fit."""
    y = area.y
    for age, played in enumerate(islice(reversed(view.history), max(0, area.height))):
        colour, deed = view.seats[played.seat].player.colour, words.turn_summary(played)
        if y + len(canvas.wrap(deed, area.width - 5)) > area.bottom:
            return
        canvas.write(area.x + 1, y, symbols.pawn(canvas.look, colour), f"{colour}-text", bold=True)
        y = canvas.paragraph(Rect(area.x + 5, y, area.width - 5, area.bottom - y), deed, "dim" if age else "text")


def names_height(canvas: Canvas, width: int, board: Board) -> int:
    return -(-len(board.treasures) // (width // _entry(canvas)))


def draw_names(canvas: Canvas, area: Rect, board: Board) -> None:
    """Each treasure's sign and name, down the columns in the order of the alphabet."""
    rows, entry = names_height(canvas, area.width, board), _entry(canvas)
    for number, treasure in enumerate(sorted(board.treasures, key=lambda each: to_ascii(words.treasure(each)))):
        x, y = area.x + number // rows * entry, area.y + number % rows
        x = canvas.write(x, y, symbols.treasure(canvas.look, treasure), "accent", bold=True)
        canvas.write(x + 1, y, words.treasure(treasure))


def _entry(canvas: Canvas) -> int:
    return 4 + max(canvas.measure(words.treasure(treasure)) for treasure in Treasure)
