"""A grid of cells to paint on, which also remembers what a click on each part means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, split_graphemes

from doolhof.storage.keys import USUAL_KEYS, Keys
from doolhof.text.commands import Command
from doolhof.tui.painting.look import Blend, Look, Paint, key_name

# Text, ink, paper and boldness. The right half of a wide character has no text.
Cell = tuple[str, Paint, Paint, bool]
Sprite = Sequence[Sequence[Cell]]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def grown(self, across: int, down: int) -> Rect:
        return Rect(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def centred(self, width: int, height: int) -> Rect:
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


@lru_cache(maxsize=2048)
def cells(text: str, ink: Paint, paper: Paint, bold: bool = False) -> tuple[Cell, ...]:
    row: list[Cell] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            row += [(text[start:end], ink, paper, bold), *[("", ink, paper, bold)] * (width - 1)]
    return tuple(row)


class Canvas:
    def __init__(self, width: int, height: int, look: Look, keys: Keys = USUAL_KEYS) -> None:
        self.area = Rect(0, 0, width, height)
        self.look = look
        self.keys = keys
        self.rows: list[list[Cell]] = [[(" ", "text", "page", False)] * width for _ in range(height)]
        self.targets: list[tuple[Rect, object]] = []
        self.clipped: list[str] = []  # what did not fit, so that tests can insist that everything does

    def key(self, command: Command) -> str:
        """The key that is bound to a command, as it is shown; nothing if its usual key has gone to another."""
        return "".join(map(key_name, self.keys[command][:1]))

    def clickable(self, area: Rect, target: object) -> None:
        self.targets.append((area, target))

    def target_at(self, x: int, y: int) -> object:
        return next((target for area, target in reversed(self.targets) if area.holds(x, y)), None)

    def area_of(self, target: object) -> Rect | None:
        """The first place where a click means that."""
        return next((area for area, meant in self.targets if type(meant) is type(target) and meant == target), None)

    def paste(self, x: int, y: int, sprite: Sprite, within: Rect | None = None) -> None:
        bounds = within or self.area
        left, right = max(x, bounds.x, 0), min(x + len(sprite[0]), bounds.right, self.area.width)
        if left >= right:
            return
        for line in range(max(y, bounds.y, 0), min(y + len(sprite), bounds.bottom, self.area.height)):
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

    def fill(self, area: Rect, paper: Paint) -> None:
        self.paste(area.x, area.y, [[(" ", "text", paper, False)] * area.width] * area.height)

    def fade(self) -> None:
        """Push everything drawn so far into the background."""
        if self.look.smooth:
            self.rows = [list(map(_faded, row)) for row in self.rows]

    def measure(self, text: str) -> int:
        return cell_len(self.look.spell(text))

    def shorten(self, text: str, room: int) -> str:
        text = self.look.spell(text)
        return text if cell_len(text) <= room else chop_cells(text, max(2, room - 1))[0] + self.look.spell("…")

    def naming(self, template: str, name: str, room: int) -> str:
        """Put a name in a template's {name}, shortened so that the whole fits."""
        room -= self.measure(template.replace("{name}", ""))
        return template.replace("{name}", self.shorten(name, max(4, room)))

    def write(
        self, x: int, y: int, text: str, ink: Paint = "text", paper: Paint = "", *, bold: bool = False, room: int = 0
    ) -> int:
        """Write on one line, by default on the paper that is there. Returns the column after the text."""
        room = room or self.area.width - x
        if self.measure(text) > room or not self.area.holds(x, y):
            self.clipped.append(text)
        if not self.area.holds(x, y):
            return x
        row = cells(self.shorten(text, room), ink, paper or self.rows[y][x][2], bold)
        self.paste(x, y, [row])
        return x + len(row)

    def centre(self, area: Rect, text: str, ink: Paint = "text", paper: Paint = "", *, bold: bool = False) -> None:
        x = area.x + max(0, area.width - self.measure(text)) // 2
        self.write(x, area.y, text, ink, paper, bold=bold, room=area.width)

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

    def paragraph(self, area: Rect, text: str, ink: str = "text", *, bold: bool = False) -> int:
        """Write wrapped text. Returns the row after it."""
        lines = self.wrap(text, area.width)
        if len(lines) > area.height:
            self.clipped.append(text)
        for y, line in zip(range(area.y, area.bottom), lines, strict=False):
            self.write(area.x, y, line, ink, bold=bold)
        return area.y + min(len(lines), area.height)

    def frame(self, area: Rect, ink: str, paper: str) -> None:
        self.fill(area, paper)
        self.write(area.x, area.y, f"╭{'─' * (area.width - 2)}╮", ink)
        for y in range(area.y + 1, area.bottom - 1):
            self.write(area.x, y, "│", ink)
            self.write(area.right - 1, y, "│", ink)
        self.write(area.x, area.bottom - 1, f"╰{'─' * (area.width - 2)}╯", ink)

    def text(self) -> str:
        return "\n".join("".join(cell[0] for cell in row) for row in self.rows)


@lru_cache(maxsize=2048)
def _faded(cell: Cell) -> Cell:
    text, ink, paper, _bold = cell
    return text, Blend(ink, "page", 0.7), paper if paper == "page" else Blend(paper, "page", 0.7), False


def _blank(row: list[Cell], x: int) -> None:
    row[x] = (" ", *row[x][1:])
