"""Bar charts. The race has a row for each player, which rises with each find and ends with the walk home."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from doolhof.engine.pieces import Treasure
from doolhof.engine.view import View
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.pictures import draw_player

_LEVELS = " ▁▂▃▄▅▆▇█"
_SCALE = 5  # columns for the percentages beside a chart
Finds = Sequence[tuple[int, Treasure]]  # each with its turn's number


class _Axis(NamedTuple):
    x: int
    width: int
    turns: int

    def column(self, turn: int) -> int:
        return self.x + (self.width - 2) * turn // self.turns


def draw_race(canvas: Canvas, view: View, finds: Sequence[Finds], marks: Sequence[int]) -> None:
    """`marks` are turns to point out on the axis."""
    area = canvas.area
    lane = min(8, (area.height - 2) // len(view.seats))
    drawn = lane >= 6 and canvas.look.half_blocks
    left = area.x + (26 if drawn else 18)
    axis = _Axis(left, area.right - left, max(1, len(view.history)))
    for number, found in enumerate(finds):
        place = Region(area.x, area.y + number * lane, left - area.x, lane)
        _draw_player(canvas, place, view, number, drawn=drawn)
        _draw_lane(canvas, place, axis, view, number, found)
    y = area.y + lane * len(view.seats)
    canvas.write(area.x, y + 1, _("turn number"), "dim", room=left - area.x - 1)
    _draw_axis(canvas, y, axis, marks)


def draw_shares(canvas: Canvas, shares: Sequence[tuple[str, float]], fg: str) -> None:
    """The last that fit, as bars from 0 to 100%. The first and the last have their label under them."""
    area = canvas.area
    bars = Region(_SCALE, 0, area.width - _SCALE, area.height - 1)
    shares = shares[-(bars.width // 2) :]
    pitch = min(6, bars.width // len(shares))
    for y in range(bars.height):
        canvas.write(0, y, {0: "100%┤", bars.height - 1: "  0%┤"}.get(y, "    │"), "dim")
    for number, (_label, share) in enumerate(shares):
        _draw_bars(canvas, bars._replace(x=bars.x + number * pitch), [round(100 * share)] * (pitch - 1), 100, fg)
    free = canvas.write(bars.x, bars.bottom, shares[0][0], "dim") + 1
    if len(shares) > 1:
        canvas.write(
            max(free, bars.x + len(shares) * pitch - 1 - len(shares[-1][0])), bars.bottom, shares[-1][0], "dim"
        )


def _draw_bars(canvas: Canvas, area: Region, values: Sequence[int], most: int, fg: str) -> list[int]:
    """Returns their heights, in eighths of a row."""
    eighths = [1 + (8 * area.height - 1) * value // most for value in values]
    for row in range(area.height):
        canvas.write(
            area.x, area.bottom - 1 - row, "".join(_LEVELS[max(0, min(8, each - 8 * row))] for each in eighths), fg
        )
    return eighths


def _draw_player(canvas: Canvas, place: Region, view: View, number: int, *, drawn: bool) -> None:
    seat, floor = view.seats[number], place.bottom - 1
    colour, x = seat.player.colour, place.x + (11 if drawn else 5)
    pawn = Region(place.x, floor - 4, 10, 5) if drawn else Region(place.x, floor, 4, 1)
    draw_player(canvas, pawn, seat.player)
    name = canvas.look.name(seat.player, view.players, place.right - x - 4)
    canvas.write(x, floor - 1, name, f"{colour}-text", bold=True)
    canvas.write(x, floor, wording(seat.kind).score(seat) + (" ★" if number == view.winner else ""))


def _draw_lane(canvas: Canvas, place: Region, axis: _Axis, view: View, number: int, found: Finds) -> None:
    seat, floor, rows = view.seats[number], place.bottom - 1, place.height - 1
    fg, cards, end = f"{seat.player.colour}-text", max(1, seat.dealt), axis.x + axis.width
    for row in range(rows):
        scale = f"{cards if row == rows - 1 else 0:>2}┤" if row in (0, rows - 1) else "  │"
        canvas.write(axis.x - 3, floor - row, scale, "dim")
    counts = [sum(1 for turn, _treasure in found if axis.column(turn) <= x) for x in range(axis.x, end)]
    eighths = _draw_bars(canvas, Region(axis.x, place.y + 1, axis.width, rows), counts, cards, fg)
    marks: list[tuple[int, Treasure | None]] = [(axis.column(turn), treasure) for turn, treasure in found]
    if seat.going_home:
        began, ended = marks[-1][0] if marks else axis.x, end
        if number in view.places:
            ended = axis.column(max(turn for turn, played in enumerate(view.history, 1) if played.seat == number)) + 2
            marks.append((ended - 2, None))
        _draw_way_home(canvas, Region(began, floor - rows + 1, end - began, rows), ended, fg)
    pieces = pieces_for(canvas.look)
    fitting = (each for each in pieces.card_heights if len(marks) * (pieces.card_width(each) + 1) <= axis.width)
    height = next((each for each in fitting if each <= rows - 2), 1)
    width = pieces.card_width(height)
    columns = _spread([column for column, _treasure in marks], width + (height > 1), end)
    for x, (column, treasure) in zip(columns, marks, strict=True):
        y = floor - 1 - (eighths[min(column + 1 - axis.x, axis.width - 1)] - 1) // 8
        canvas.fill(spot := Region(x, max(place.y, y + 1 - height), width, height), "page")
        pieces.card(canvas, spot, treasure or seat.player.colour, "found")


def _draw_way_home(canvas: Canvas, area: Region, ended: int, fg: str) -> None:
    canvas.fill(area, "page")
    way = area._replace(width=ended - area.x)
    for y in range(way.y, way.bottom):
        canvas.write(way.x, y, "►" * way.width if y == way.bottom - 1 else "·" * way.width, fg)
    if canvas.look.measure(label := f" {_('going home')} ") <= way.width and way.height > 1:
        canvas.centre(way._replace(y=way.bottom - 2), label, fg, bold=True)


def _draw_axis(canvas: Canvas, y: int, axis: _Axis, marks: Sequence[int]) -> None:
    step = next(
        step for power in range(6) for each in (1, 2, 5) if (step := each * 10**power) * axis.width >= 7 * axis.turns
    )
    end, free = axis.x + axis.width, axis.x
    canvas.write(axis.x - 1, y, "└" + "─" * axis.width, "dim")
    for turn in range(0, axis.turns + 1, step):
        canvas.write(axis.column(turn), y, "┬", "dim")
        canvas.write(min(axis.column(turn), end - len(str(turn))), y + 1, str(turn), "dim")
    for turn in marks:
        if (x := min(axis.column(turn), end - len(label := f"▲{turn}"))) >= free:
            free = canvas.write(x, y, label, "accent", bold=True)


def _spread(columns: list[int], pitch: int, end: int) -> list[int]:
    """Nudge pictures apart, so that none hides another."""
    for number in range(1, len(columns)):
        columns[number] = max(columns[number], columns[number - 1] + pitch)
    for number in reversed(range(len(columns))):
        end = columns[number] = min(columns[number], end - pitch)
    return columns
