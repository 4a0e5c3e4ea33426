"""A grid of cells on which a widget draws its picture. It also records which parts can be clicked."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len, chop_cells, split_graphemes
from textual.geometry import Region

from doolhof.tui.canvas.look import Look, Paint
from doolhof.tui.canvas.targets import Target

# Text, foreground (fg), background (bg) and boldness. The right half of a wide character has no text.
Cell = tuple[str, Paint, Paint, bool]
Sprite = Sequence[Sequence[Cell]]


def centred(area: Region, width: int, height: int) -> Region:
    """A region of that size, in the middle of the area."""
    return Region(area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, width, height)


@lru_cache(maxsize=2048)
def cells(text: str, fg: Paint, bg: Paint, bold: bool = False) -> tuple[Cell, ...]:
    row: list[Cell] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            row += [(text[start:end], fg, bg, bold), *[("", fg, bg, bold)] * (width - 1)]
    return tuple(row)


class Canvas:
    def __init__(self, width: int, height: int, look: Look, bg: Paint = "page") -> None:
        self.area = Region(0, 0, width, height)
        self.look = look
        self.rows: list[list[Cell]] = [[(" ", "text", bg, False)] * width for _ in range(height)]
        self.targets: list[tuple[Region, Target]] = []
        self.clipped: list[str] = []  # what did not fit, so that tests can insist that everything does

    def clickable(self, area: Region, target: Target) -> None:
        self.targets.append((area, target))

    def target_at(self, x: int, y: int) -> Target | None:
        return next((target for area, target in reversed(self.targets) if area.contains(x, y)), None)

    def area_of(self, target: Target) -> Region | None:
        """Where that target can be clicked."""
        return next((area for area, meant in self.targets if meant == target), None)

    def paste(self, x: int, y: int, sprite: Sprite) -> None:
        left, right = max(x, 0), min(x + len(sprite[0]), self.area.width)
        if left >= right:
            return
        for line in range(max(y, 0), min(y + len(sprite), self.area.height)):
            row, source = self.rows[line], sprite[line - y]
            # Half of a wide character cannot be shown, so wherever one is cut the other half goes blank.
            if not row[left][0]:
                _blank(row, left - 1)
            if right < len(row) and not row[right][0]:
                _blank(row, right)
            row[left:right] = source[left - x : right - x]
            if not row[left][0]:
                _blank(row, left)
            if right - x < len(source) and not source[right - x][0]:
                _blank(row, right - 1)

    def put(self, x: int, y: int, cell: Cell) -> None:
        """One narrow cell, on a place that is on the canvas."""
        row = self.rows[y]
        if not row[x][0]:
            _blank(row, x - 1)
        elif x + 1 < len(row) and not row[x + 1][0]:
            _blank(row, x + 1)
        row[x] = cell

    def fill(self, area: Region, bg: Paint) -> None:
        self.paste(area.x, area.y, [[(" ", "text", bg, False)] * area.width] * area.height)

    def write(
        self, x: int, y: int, text: str, fg: Paint = "text", bg: Paint = "", *, bold: bool = False, room: int = 0
    ) -> int:
        """Write on one line, by default on the background that is there. Returns the column after the text."""
        room = room or self.area.width - x
        if self.look.measure(text) > room or not self.area.contains(x, y):
            self.clipped.append(text)
        if not self.area.contains(x, y):
            return x
        row = cells(self.look.shorten(text, room), fg, bg or self.rows[y][x][2], bold)
        self.paste(x, y, [row])
        return x + len(row)

    def centre(self, area: Region, text: str, fg: Paint = "text", bg: Paint = "", *, bold: bool = False) -> None:
        x = area.x + max(0, area.width - self.look.measure(text)) // 2
        self.write(x, area.y, text, fg, bg, bold=bold, room=area.width)

    def write_in_the_middle(self, area: Region, lines: Sequence[str], fg: Paint, *, bold: bool = True) -> None:
        for y, line in enumerate(lines, centred(area, 1, len(lines)).y):
            self.centre(area._replace(y=y), line, fg, bold=bold)

    def wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for paragraph in self.look.spell(text).split("\n"):
            line = ""
            for word in re.findall(r" *[^ ]+", paragraph):
                if line and cell_len(line + word) > width:
                    lines.append(line)
                    line, word = "", word.lstrip(" ")
                *full, line = chop_cells(line + word, width) or [""]
                lines += full
            lines.append(line)
        return lines

    def paragraph(self, area: Region, text: str, fg: str = "text", *, bold: bool = False) -> int:
        """Write wrapped text. Returns the row after it."""
        lines = self.wrap(text, area.width)
        if len(lines) > area.height:
            self.clipped.append(text)
        for y, line in zip(range(area.y, area.bottom), lines, strict=False):
            self.write(area.x, y, line, fg, bold=bold)
        return area.y + min(len(lines), area.height)


def _blank(row: list[Cell], x: int) -> None:
    row[x] = (" ", *row[x][1:])
