"""The row of buttons beside the board. For those who cannot read, they have pictures."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Region

from doolhof.text import commands
from doolhof.text.commands import Command
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.pieces import pieces_for

_MOST_NEEDED = 4  # buttons, which are made narrower before one of them is left out


class PanelButton(NamedTuple):
    command: Command
    icon: str
    text: str = ""  # by default, the command's own label
    enabled: bool = True  # a button that is not enabled is greyed, and keeps its place
    highlighted: bool = False  # whether it is the one to press next
    on: bool | None = None  # for one that is turned on and off
    places: tuple[int, ...] = ()  # the longest label in each place that it takes, so that no button ever moves

    @property
    def label(self) -> str:
        label = self.text or commands.label(self.command)
        return with_tick(label[0].upper() + label[1:], self.on)


def with_tick(label: str, on: bool | None) -> str:
    return label if on is None else f"[{'✓' if on else ' '}] {label}"


def lay_out(buttons: tuple[PanelButton, ...], width: int, look: Look) -> dict[PanelButton, tuple[int, int]]:
    """The column and the width of each that fits. Earlier ones come first."""

    tight = [max(look.measure(button.label), sum(place + 1 for place in button.places) - 1) for button in buttons]

    def with_padding(padding: int) -> dict[PanelButton, tuple[int, int]]:
        widths = [each + padding * (len(button.places) or 1) for button, each in zip(buttons, tight, strict=True)]
        columns = accumulate(widths, lambda x, each: x + each + 1, initial=0)
        return {button: (x, w) for button, x, w in zip(buttons, columns, widths, strict=False) if x + w <= width}

    def places(layout: Iterable[PanelButton]) -> int:
        return sum(len(button.places) or 1 for button in layout)

    wanted = max(places(with_padding(2)), min(_MOST_NEEDED, places(with_padding(0))))
    return next(layout for padding in range(8, -1, -1) if places(layout := with_padding(padding)) >= wanted)


def draw_buttons(canvas: Canvas, buttons: tuple[PanelButton, ...], with_pictures: bool) -> None:
    for button, (x, width) in lay_out(buttons, canvas.area.width, canvas.look).items():
        place = Region(x, 0, width, canvas.area.height)
        fg, bg = _colours(button)
        canvas.fill(place, bg)
        canvas.clickable(place, button.command)
        if with_pictures:
            above, place = place.split_horizontal(-1)
            behind = "paint-y" if button.highlighted else "paint-t"
            pieces_for(canvas.look).icon(canvas, above, button.icon, fg, behind, faded=not button.enabled)
        canvas.write_in_the_middle(place, [button.label], fg, bold=button.enabled)


def _colours(button: PanelButton) -> tuple[str, str]:
    if not button.enabled:
        return "faint", "box"
    return ("on-accent", "accent") if button.highlighted else ("on-found", "found") if button.on else ("text", "button")
