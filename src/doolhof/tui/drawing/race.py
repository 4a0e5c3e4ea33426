"""The chart of a race: a lane for each player, rising with each find."""

from collections.abc import Sequence

from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.drawing import signs
from doolhof.tui.drawing.players import draw_pawn
from doolhof.tui.kit.canvas import Canvas, Rect

_LEVELS = " ▁▂▃▄▅▆▇█"
_LABELS = 16  # columns for the pawn and the name


def draw_race(
    canvas: Canvas, area: Rect, view: View, finds: Sequence[Sequence[tuple[int, Treasure]]], marks: Sequence[int]
) -> int:
    """`marks` are turns to number on the axis. Returns the row after it."""
    turns, lane = max(1, len(view.history)), min(6, (area.height - 1) // len(view.seats))
    left, width = area.x + _LABELS, area.width - _LABELS

    def column(turn: int) -> int:
        return left + (width - 2) * turn // turns

    for number, (seat, found) in enumerate(zip(view.seats, finds, strict=True)):
        top, colour = area.y + number * lane, seat.player.colour
        floor, cards = top + lane - 1, max(1, len(seat.found) + seat.left)
        draw_pawn(canvas, area.x, floor, colour)
        name = canvas.shorten(words.name(seat.player), _LABELS - 6)
        canvas.write(area.x + 5, floor - 1, name, f"{colour}-text", bold=True)
        canvas.write(area.x + 5, floor, words.score(seat) + (" ★" if number == view.winner else ""))
        counts = [sum(1 for turn, _treasure in found if column(turn) <= x) for x in range(left, left + width)]
        eighths = [1 + (8 * (lane - 1) - 1) * count // cards for count in counts]
        for row in range(lane - 1):
            bars = "".join(_LEVELS[max(0, min(8, height - 8 * row))] for height in eighths)
            canvas.write(left, floor - row, bars, f"{colour}-text")
        for x, (_turn, treasure) in zip(
            _spread([column(turn) for turn, _treasure in found], left + width), found, strict=True
        ):
            canvas.write(
                x, floor - 1 - (eighths[min(x + 1 - left, width - 1)] - 1) // 8, signs.treasure(canvas.look, treasure)
            )
    y = area.y + lane * len(view.seats)
    canvas.write(area.x, y, _("turn number"), "dim", room=_LABELS - 1)
    canvas.write(left, y, "·" * width, "faint")
    free = left
    for turn in marks:
        if (x := min(column(turn), area.right - len(label := f"▲{turn}"))) >= free:
            free = canvas.write(x, y, label, "accent", bold=True)
    if (x := area.right - len(str(turns))) > free:
        canvas.write(x, y, str(turns), "dim")
    return y + 1


def _spread(columns: list[int], end: int) -> list[int]:
    """Nudge pictures apart, so that none hides another."""
    for number in range(1, len(columns)):
        columns[number] = max(columns[number], columns[number - 1] + 2)
    for number in reversed(range(len(columns))):
        end = columns[number] = min(columns[number], end - 2)
    return columns
