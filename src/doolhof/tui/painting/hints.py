"""The key hints under the board: the keys that matter now, each of which can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from doolhof.storage.keys import Keys
from doolhof.text import commands
from doolhof.text.commands import Command
from doolhof.text.language import N_, _
from doolhof.tui.painting.canvas import Canvas, Rect

DIRECTION_COMMANDS = (Command.LEFT, Command.UP, Command.DOWN, Command.RIGHT)
_KEY_WORDS = {"enter": N_("enter"), "space": N_("space")}
_KEY_SYMBOLS = {"left": "←", "up": "↑", "down": "↓", "right": "→", "escape": "esc"}


class KeyHint(NamedTuple):
    command: Command | None  # None for the four direction keys together
    text: str = ""  # by default, the command's own label
    drop_order: int = 0  # when the hints do not fit, the one with the highest number is left out first

    @property
    def label(self) -> str:
        return self.text or (commands.label(self.command) if self.command else _("choose"))


def key_name(key: str) -> str:
    return _(_KEY_WORDS[key]) if key in _KEY_WORDS else _KEY_SYMBOLS.get(key, key)


def key_for(command: Command | None, keys: Keys) -> str:
    """A command's first key as it is shown, or nothing if it has no key. For None, the four direction keys."""
    if command:
        return "".join(map(key_name, keys[command][:1]))
    names = [key_for(each, keys) for each in DIRECTION_COMMANDS]
    return ("" if all(len(name) == 1 for name in names) else "/").join(names)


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
                canvas.clickable(Rect(x, y, widths[hint]), hint.command)
            x += widths[hint] + 2


def _in_lines(hints: Sequence[KeyHint], widths: dict[KeyHint, int], width: int) -> list[list[KeyHint]]:
    lines: list[list[KeyHint]] = [[]]
    for hint in hints:
        if lines[-1] and sum(widths[each] + 2 for each in (*lines[-1], hint)) - 1 > width:
            lines.append([])
        lines[-1].append(hint)
    return lines
