"""The key hints under the board: the keys that have no button, each of which can be clicked."""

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
    enabled: bool = True  # a hint that is not enabled is greyed, and keeps its place

    @property
    def label(self) -> str:
        return self.text or (commands.label(self.command) if self.command else _("choose"))


_AT_THE_END = (Command.HELP, Command.QUIT, Command.CANCEL)
_GAP = 2


def draw_hints(canvas: Canvas, hints: Sequence[KeyHint], keys: Keys) -> None:
    """The ways out stand at the end of the last row. The others follow each other, for as long as they fit."""
    area = canvas.area
    canvas.fill(area, "box" if area.height == 1 else "page")  # several rows lie right under the players
    widths = {hint: canvas.look.measure(f"{key_for(hint.command, keys)} {hint.label}") for hint in hints}
    margin = 1 if area.height == 1 else 0
    end = area.width - margin
    for hint in (each for each in reversed(hints) if each.command in _AT_THE_END):
        _draw_hint(canvas, Region(end - widths[hint], area.height - 1, widths[hint], 1), hint, keys)
        end -= widths[hint] + _GAP
    x, y = margin, 0
    for hint in (each for each in hints if each.command not in _AT_THE_END):
        if x + widths[hint] > area.width and y < area.height - 1:
            x, y = margin, y + 1
        if y == area.height - 1 and x + widths[hint] > end:
            return
        _draw_hint(canvas, Region(x, y, widths[hint], 1), hint, keys)
        x += widths[hint] + _GAP


def _draw_hint(canvas: Canvas, place: Region, hint: KeyHint, keys: Keys) -> None:
    key_fg, fg = ("accent", "text") if hint.enabled else ("faint", "faint")
    after_key = canvas.write(place.x, place.y, key_for(hint.command, keys), key_fg, bold=hint.enabled)
    canvas.write(after_key, place.y, f" {hint.label}", fg)
    if hint.command:
        canvas.clickable(place, hint.command)
