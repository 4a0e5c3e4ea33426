"""A saved game in a list."""

from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.text import words
from doolhof.tui.painting.canvas import Canvas


def game_line(canvas: Canvas, entry: Entry, opened: Opened | Damaged, width: int) -> str:
    """A save in one line: when, who, and how far."""
    date = words.date(entry.changed)
    if isinstance(opened, Damaged):
        return canvas.shorten(f"{date}  {words.printable(entry.name)}: {opened.cause}", width)
    view = opened.game.table_view()
    state = canvas.shorten(words.result_or_turns(view), 24)
    room = width - canvas.measure(date + state) - 4
    names = canvas.shorten(words.names(opened.game.players), room)
    return f"{date}  {names}{' ' * (room - canvas.measure(names))}  {state}"
