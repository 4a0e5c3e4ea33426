"""The base of the menus and dialogs: moving the focus with the keys from the settings, and the footer."""

import inspect
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.widget import Widget

from doolhof.engine.chance import Chance
from doolhof.engine.tiles import CORNER, EAST, NORTH, SOUTH, STRAIGHT, TEE, WEST
from doolhof.storage.keys import command_for
from doolhof.text import commands
from doolhof.text.commands import DIRECTIONS, Command, key_for
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas, Cell
from doolhof.tui.canvas.pixels import cell_of
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import MenuFooter
from doolhof.tui.widgets.reminder import Reminder
from doolhof.tui.widgets.screen import BaseScreen, bind

_TILES = (*STRAIGHT.rotations, *CORNER.rotations, *TEE.rotations)
# Whichever keys the players have chosen for these commands, Textual's widgets are given the ones that they know.
_WIDGETS_KEYS = {command: str(command) for command in DIRECTIONS} | {Command.CONFIRM: "enter", Command.CANCEL: "escape"}


class MenuScreen(BaseScreen):
    """A page in the middle of the window. A subclass gives `heading` and `compose_page`. Its folder has its styles."""

    CSS_PATH = Path(__file__).with_name("menu.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(_WIDGETS_KEYS[command], f"move{direction}", show=False) for command, direction in DIRECTIONS.items()),
        Binding("escape", "back", show=False),
        bind(Command.HELP, "help"),
        bind(Command.QUIT, "quit"),
        bind(Command.PHONES, "other_screens"),
        Binding("tab", "app.focus_next", show=False, priority=True, id="next"),
        Binding("shift+tab", "app.focus_previous", show=False, priority=True),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide"), (150, "-wider")]  # noqa: RUF012 - as Textual declares them
    VERTICAL_BREAKPOINTS = [(0, "-low"), (30, "-tall"), (44, "-taller")]  # noqa: RUF012
    AUTO_FOCUS: ClassVar[str | None] = ""  # off, in favour of `first_focus`, which each screen can set for itself

    first_focus = "*"  # a selector

    def __init__(self) -> None:
        super().__init__()
        self.css_path += self.stylesheets()
        self._built_for = self.app.appearance
        # Textual sets these classes only after it has shown the screen once without them.
        for breakpoints, size in zip(
            (self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS), self.app.size, strict=True
        ):
            self.add_class(max(each for each in breakpoints if each[0] <= size)[1], update=False)

    def stylesheets(self) -> list[Path]:
        return [
            Path(__file__).with_name("forms.tcss"),
            *sorted(Path(inspect.getfile(type(self))).parent.glob("*.tcss")),
        ]

    def heading(self) -> str:
        return ""

    def compose_page(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Picture(id="backdrop").show(_draw_backdrop)
        with Box(id="page"):
            if heading := self.heading():
                yield Text(heading, classes="heading")
            yield from self.compose_page()
        yield MenuFooter()
        yield Reminder()

    def table_changed(self) -> None:
        for reminder in self.query(Reminder):
            reminder.follow_table()

    async def rebuild(self, focus: str = "") -> None:
        """Compose the screen again. The focus goes to that selector, or stays on the control with the same id."""
        self.first_focus = focus or (f"#{self.focused.id}" if self.focused and self.focused.id else self.first_focus)
        self._built_for = self.app.appearance
        self.set_focus(None)
        await self.recompose()
        self.focus_first()

    @on(events.ScreenResume)
    async def _follow_settings(self) -> None:
        if self.is_active and self._built_for != self.app.appearance:
            await self.rebuild()
        elif self.focused is None:
            self.focus_first()

    def focus_first(self) -> None:
        chain = self.focus_chain
        self.set_focus(
            next((each for each in self.query(self.first_focus) if each in chain), None) or next(iter(chain), None)
        )

    # The footer

    def footer_labels(self) -> dict[str, str]:
        """The ids of the bindings that the footer shows, each with its label. "" stands for the command's own."""
        if self.is_typing:
            return {"next": _("next"), Command.CONFIRM: ""}
        return {Command.LEFT: _("choose"), Command.CONFIRM: "", Command.QUIT if self.is_first else Command.CANCEL: ""}

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """Textual's footer reads this. The labels in `BINDINGS` could not follow the language."""
        by_id = {active.binding.id: active.binding for active in reversed(super().active_bindings.values())}
        by_id |= {command: Binding(key, key) for command, key in _WIDGETS_KEYS.items()}
        spell, shown = self.app.look.spell, {}
        for name, label in self.footer_labels().items():
            if binding := by_id.get(name):
                key = binding.key
                if isinstance(name, Command):
                    key = key_for(None if label == _("choose") else name, self.app.settings.keys)
                description = spell(label or commands.label(Command(name)))
                binding = replace(binding, show=True, description=description, key_display=spell(key))
                shown[binding.key] = ActiveBinding(self, binding, True)
        return shown

    # Keys

    @property
    def is_typing(self) -> bool:
        return self.focused is not None and self.focused.has_class("takes-text")

    def key_meant(self, key: str) -> str | None:
        command = command_for(key, self.app.settings.keys)
        if command and not (self.is_typing and (len(key) == 1 or key in ("space", "backspace", "delete"))):
            key = _WIDGETS_KEYS.get(command, key)
        # A doubled or held Enter would go on to act on whatever the first one opened.
        return None if key == "enter" and self.app.keyboard.held else key

    def action_quit(self) -> None:
        self.close()

    def action_other_screens(self) -> None:
        if self.query(Reminder):
            self.app.open_waiting_question()

    def action_move(self, across: int, down: int) -> None:
        """Move the focus to the nearest control that way."""
        if (control := self.focused) is None:
            self.focus_first()
            return
        here, others = control.region, [each for each in self.focus_chain if each is not control]
        beside = [each for each in others if each.region.y < here.bottom and here.y < each.region.bottom]
        if across:
            ahead = [each for each in beside if (each.region.x - here.x) * across > 0]
        else:
            ahead = [each for each in others if each not in beside and (each.region.y - here.y) * down > 0]

        def distance(other: Widget) -> tuple[int, int]:
            sideways = abs(other.region.x - here.x)
            rows = other.region.y - here.bottom if down > 0 else here.y - other.region.bottom
            return (sideways, abs(other.region.y - here.y)) if across else (rows, sideways)

        if ahead:
            self.set_focus(min(ahead, key=distance))

    def on_mouse_scroll_up(self) -> None:
        self.action_move(0, -1)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(0, 1)


def _draw_backdrop(canvas: Canvas) -> None:
    """A faint maze, so that a large window does not look empty."""
    if canvas.look.has_shades:
        canvas.paste(0, 0, _maze(canvas.area.width, canvas.area.height))


@lru_cache(maxsize=1)
def _maze(width: int, height: int) -> list[list[Cell]]:
    wall, floor = [cell_of("backdrop", "backdrop")] * 2, [cell_of("page", "page")] * 2
    rows: list[list[Cell]] = []
    while len(rows) < height:
        chance = Chance("backdrop", len(rows))
        tiles = [chance.choice(_TILES) for _ in range(width // 6 + 1)]
        for sides in ((0, NORTH, 0), (WEST, NORTH | EAST | SOUTH | WEST, EAST), (0, SOUTH, 0)):
            rows.append([cell for tile in tiles for side in sides for cell in (floor if tile & side else wall)])
    return rows
