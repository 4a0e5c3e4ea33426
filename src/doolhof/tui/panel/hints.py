"""The key hints under the board: the keys that matter now, each of which can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from doolhof.storage.keys import Keys
from doolhof.text import commands
from doolhof.text.commands import Command, key_for
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas


class KeyHint(NamedTuple):
    command: Command | None  # None for the four direction keys together
    text: str = ""  # by default, the command's own label
    drop_order: int = 0  # when the hints do not fit, the one with the highest number is left out first

    @property
    def label(self) -> str:
        return self.text or (commands.label(self.command) if self.command else _("choose"))


def draw_hints(canvas: Canvas, hints: Sequence[KeyHint], keys: Keys) -> None:
    canvas.fill(canvas.area, "box" if canvas.area.height == 1 else "page")  # several rows lie right under the players
    shown = list(hints)
    widths = {hint: canvas.look.measure(f"{key_for(hint.command, keys)} {hint.label}") for hint in hints}
    while len(lines := _in_lines(shown, widths, canvas.area.width)) > canvas.area.height:
        shown.remove(max(shown, key=lambda hint: hint.drop_order))
    for y, line in enumerate(lines):
        x = 1
        for hint in line:
            after_key = canvas.write(x, y, key_for(hint.command, keys), "accent", bold=True)
            canvas.write(after_key, y, f" {hint.label}")
            if hint.command:
                canvas.clickable(Region(x, y, widths[hint], 1), hint.command)
            x += widths[hint] + 2


def _in_lines(hints: Sequence[KeyHint], widths: dict[KeyHint, int], width: int) -> list[list[KeyHint]]:
    lines: list[list[KeyHint]] = [[]]
    for hint in hints:
        if lines[-1] and sum(widths[each] + 2 for each in (*lines[-1], hint)) - 1 > width:
            lines.append([])
        lines[-1].append(hint)
    return lines
