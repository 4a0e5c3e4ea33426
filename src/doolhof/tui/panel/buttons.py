"""The row of buttons beside the board. Each carries its key, and for those who cannot read, a picture."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Region

from doolhof.storage.keys import Keys
from doolhof.text import commands
from doolhof.text.commands import Command, key_for
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.canvas.look import Look
from doolhof.tui.pieces import pieces_for

_MOST_NEEDED = 4  # buttons, which are made narrower before one of them is left out
_PIXEL_ART_WIDTH = 8


class PanelButton(NamedTuple):
    command: Command
    icon: str
    text: str = ""  # by default, the command's own label
    enabled: bool = True  # a button that is not enabled is greyed, and keeps its place
    highlighted: bool = False  # whether Enter does what it says
    on: bool | None = None  # for one that is turned on and off
    blinks: bool = False  # whether it is lit at this moment, to catch a little one's eye
    shares_place_with: tuple[PanelButton, ...] = ()  # at other times. It is as wide as the widest, so none ever moves

    @property
    def label(self) -> str:
        label = self.text or commands.label(self.command)
        return with_tick(label[0].upper() + label[1:], self.on)


def with_tick(label: str, on: bool | None) -> str:
    return label if on is None else f"[{'✓' if on else ' '}] {label}"


class ButtonRow(NamedTuple):
    buttons: tuple[PanelButton, ...]
    main_button: PanelButton | None  # it takes the place of the first two
    keys: Keys
    with_pictures: bool
    height: int  # in two rows the key stands above the label, and otherwise before it

    def lay_out(self, width: int, look: Look) -> dict[PanelButton, Region]:
        """The place of each that fits. Earlier ones come first."""
        buttons = self.buttons or tuple(filter(None, [self.main_button]))
        tight = [max(self._width(each, look) for each in (button, *button.shares_place_with)) for button in buttons]

        def with_padding(padding: int) -> list[Region]:
            columns = accumulate(tight, lambda x, each: x + each + padding + 1, initial=0)
            places = (Region(x, 0, each + padding, self.height) for x, each in zip(columns, tight, strict=False))
            return [place for place in places if place.right <= width]

        wanted = max(len(with_padding(2)), min(_MOST_NEEDED, len(with_padding(0))))
        places = next(places for padding in range(8, -1, -1) if len(places := with_padding(padding)) >= wanted)
        if not self.main_button:
            return dict(zip(buttons, places, strict=False))
        main = Region(0, 0, max(places[:2][-1].right, self._width(self.main_button, look)), self.height)
        others = {button: place for button, place in zip(buttons, places, strict=False) if place.x > main.right}
        return {self.main_button: main} | others

    def _width(self, button: PanelButton, look: Look) -> int:
        key, label = look.measure(key_for(button.command, self.keys)), look.measure(button.label)
        if self.height == 2:
            return max(label, key + 3 * self.with_pictures)
        return max(key + 1 + label, _PIXEL_ART_WIDTH * self.with_pictures)


def draw_buttons(canvas: Canvas, row: ButtonRow) -> None:
    look, pieces = canvas.look, pieces_for(canvas.look)
    for button, place in row.lay_out(canvas.area.width, look).items():
        key, (key_fg, fg, bg) = key_for(button.command, row.keys), _colours(button)
        canvas.fill(place, bg)
        canvas.clickable(place, button.command)
        if row.height == 2:
            x = centred(place, look.measure(key) + 3 * row.with_pictures, 1).x
            picture = Region(x, 0, 2, 1)
            canvas.write(x + 3 * row.with_pictures, 0, key, key_fg, bold=button.enabled)
            canvas.centre(place._replace(y=1), button.label, fg, bold=button.enabled)
        else:
            picture, line = place.split_horizontal(-1) if row.with_pictures else (place, place)
            x, y = centred(line, look.measure(f"{key} {button.label}"), 1).offset
            x = canvas.write(x, y, key, key_fg, bold=button.enabled)
            canvas.write(x + 1, y, button.label, fg, bold=button.enabled)
        if row.with_pictures:
            behind = "paint-y" if button.highlighted else "paint-t"
            pieces.icon(canvas, picture, button.icon, fg, behind, faded=not button.enabled)


def _colours(button: PanelButton) -> tuple[str, str, str]:
    """Of the key, the label and the background."""
    if not button.enabled:
        return "faint", "faint", "box"
    if button.highlighted or button.blinks or button.on:
        bg = "accent" if button.highlighted else "card" if button.blinks else "found"
        return f"on-{bg}", f"on-{bg}", bg
    return "accent", "text", "button"
