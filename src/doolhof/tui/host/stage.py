"""The one widget: it shows a canvas, and repaints only the rows that changed."""

from itertools import compress, groupby
from operator import itemgetter, ne

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from doolhof.tui.kit.canvas import Canvas, Cell
from doolhof.tui.kit.look import Look, style

_STYLE = itemgetter(1, 2, 3)


class Stage(Widget):
    ALLOW_SELECT = False

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas) -> None:
        old, self._canvas = self._canvas, canvas
        if (old.area, old.look) != (canvas.area, canvas.look):
            self._strips.clear()
            self.refresh()
        elif changed := list(compress(range(len(old.rows)), map(ne, old.rows, canvas.rows))):
            for y in changed:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, y, canvas.area.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Not render_line: the canvas is final, and Textual's borders and colour filters would only cost time.
        return [self._strip(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def _strip(self, y: int) -> Strip:
        if y not in self._strips:
            rows = self._canvas.rows
            self._strips[y] = _to_strip(rows[y] if y < len(rows) else [], self._canvas.look)
        return self._strips[y]


def _to_strip(row: list[Cell], look: Look) -> Strip:
    runs = groupby(row, _STYLE)
    return Strip([Segment("".join([cell[0] for cell in run]), style(look, *key)) for key, run in runs], len(row))
