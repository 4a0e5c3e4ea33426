"""Two lists in words: the last turns, and each treasure's symbol with its name."""

from itertools import islice

from doolhof.engine.board import Board
from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.spelling import to_ascii
from doolhof.tui.painting import symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.look import Look


def draw_last_turns(canvas: Canvas, area: Rect, view: View) -> None:
    """Newest first, as far as they fit."""
    y = area.y
    for age, played in enumerate(islice(reversed(view.history), max(0, area.height))):
        colour, summary = view.seats[played.seat].player.colour, words.turn_summary(played)
        if y + len(canvas.wrap(summary, area.width - 5)) > area.bottom:
            return
        canvas.write(area.x + 1, y, symbols.pawn(canvas.look, colour), f"{colour}-text", bold=True)
        y = canvas.paragraph(Rect(area.x + 5, y, area.width - 5, area.bottom - y), summary, "dim" if age else "text")


def treasure_names_height(look: Look, width: int, board: Board) -> int:
    return -(-len(board.treasures) // (width // _column_width(look)))


def draw_treasure_names(canvas: Canvas, area: Rect, board: Board) -> None:
    """Each treasure's sign and name, down the columns in the order of the alphabet."""
    rows, pitch = treasure_names_height(canvas.look, area.width, board), _column_width(canvas.look)
    for number, treasure in enumerate(sorted(board.treasures, key=lambda each: to_ascii(words.treasure(each)))):
        x, y = area.x + number // rows * pitch, area.y + number % rows
        x = canvas.write(x, y, symbols.treasure(canvas.look, treasure), "accent", bold=True)
        canvas.write(x + 1, y, words.treasure(treasure))


def _column_width(look: Look) -> int:
    return 4 + max(look.measure(words.treasure(treasure)) for treasure in Treasure)
