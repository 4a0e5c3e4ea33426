"""Two lists in words: the last turns, and each treasure's symbol with its name."""

from itertools import islice

from textual.geometry import Region

from doolhof.engine.board import Board
from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.spelling import to_ascii
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.pieces.pictures import draw_symbol


def draw_last_turns(canvas: Canvas, area: Region, view: View, most: int) -> None:
    """Newest first, as far as they fit whole."""
    y, width = area.y, area.width - 3
    for age, played in enumerate(islice(reversed(view.history), most)):
        colour, summary = view.seats[played.seat].player.colour, words.turn_summary(played)
        if not age and len(canvas.wrap(summary, width)) > area.height:
            summary = summary.rpartition(", ")[2]  # how the turn ended matters most, and the board marks its arrow
        if y + len(canvas.wrap(summary, width)) > area.bottom:
            return
        draw_symbol(canvas, area.x, y, colour)
        y = canvas.paragraph(Region(area.x + 3, y, width, area.bottom - y), summary, "dim" if age else "text")


def treasure_names_height(look: Look, width: int, board: Board) -> int:
    return -(-len(board.treasures) // (width // _column_width(look)))


def draw_treasure_names(canvas: Canvas, area: Region, board: Board) -> None:
    """Each treasure's sign and name, down the columns in the order of the alphabet."""
    rows, pitch = treasure_names_height(canvas.look, area.width, board), _column_width(canvas.look)
    for number, treasure in enumerate(sorted(board.treasures, key=lambda each: to_ascii(words.treasure(each)))):
        x, y = area.x + number // rows * pitch, area.y + number % rows
        x = draw_symbol(canvas, x, y, treasure)
        canvas.write(x + 1, y, words.treasure(treasure))


def _column_width(look: Look) -> int:
    return 4 + max(look.measure(words.treasure(treasure)) for treasure in Treasure)
