"""A screen of buttons, choices and text fields. Drawing a control is what makes it exist."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.kit.caret import Line, draw_line
from doolhof.tui.kit.offers import DIRECTIONS, KeyHint, choosing
from doolhof.tui.kit.screen import Screen
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect

T = TypeVar("T")
Action = Callable[[], None]
Button = tuple[str, Action]


class Control(NamedTuple):
    name: Hashable
    area: Rect
    act: Callable[[int], None]  # with 1 to go forward through a choice, or -1 to go back
    is_choice: bool = False
    text: str = ""
    edit: Callable[[str], None] | None = None


class Press(NamedTuple):
    """What a click on a control means."""

    name: Hashable
    step: int = 1


def cycle(options: Sequence[T], now: T, step: int) -> T:
    return options[(options.index(now) + step) % len(options)] if now in options else options[0]


class Form(Screen):
    def __init__(self, shell: Shell, focus: Hashable = None) -> None:
        super().__init__(shell)
        self.focus = focus
        self._controls: dict[Hashable, Control] = {}
        self._caret: tuple[Hashable, int] = None, 0  # a field, and how far from its end: that outlasts a refused letter

    def draw(self, canvas: Canvas) -> None:
        self._controls = {}
        self.draw_form(canvas)

    def draw_form(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def offers(self) -> list[KeyHint]:
        control = self._controls.get(self.focus)
        if control and control.edit:  # left and right move the caret here
            return [KeyHint("tab", _("next")), KeyHint(Command.CONFIRM)]
        return [choosing(), KeyHint(Command.CONFIRM, _("change") if control and control.is_choice else "")]

    @property
    def typing(self) -> bool:
        return self.focus in self._controls and self._controls[self.focus].edit is not None

    def button(
        self, canvas: Canvas, area: Rect, name: Hashable, text: str, action: Action, *, left: bool = False
    ) -> None:
        """A button; with no width, one as wide as its text."""
        area = area._replace(width=area.width or canvas.measure(text) + 4)
        ink = self._add(canvas, Control(name, area, lambda _step: action()))
        line = Rect(area.x + 2, area.y + area.height // 2, area.width - 3)
        if left:
            canvas.write(line.x, line.y, text, ink, bold=name == self.focus, room=line.width)
        else:
            canvas.centre(line._replace(width=area.width - 4), text, ink, bold=name == self.focus)
        if name == self.focus:
            canvas.write(area.x, line.y, "►", ink)

    def place(self, canvas: Canvas, area: Rect, name: Hashable, action: Action) -> bool:
        """A button that the caller draws. Returns whether it has the focus."""
        self._add(canvas, Control(name, area, lambda _step: action()))
        return name == self.focus

    def buttons(self, canvas: Canvas, area: Rect, buttons: Sequence[Button]) -> None:
        """Buttons side by side, centred. Each is named by its text."""
        widths = [canvas.measure(text) + 4 for text, _action in buttons]
        gap = 2 if sum(widths) + 2 * len(widths) <= area.width else 1
        x = area.centred(sum(widths) + gap * (len(widths) - 1), 1).x
        for width, (text, action) in zip(widths, buttons, strict=True):
            self.button(canvas, Rect(x, area.y, width), text, text, action)
            x += width + gap

    def choice(self, canvas: Canvas, area: Rect, name: Hashable, text: str, change: Callable[[int], None]) -> None:
        ink = self._add(canvas, Control(name, area, change, is_choice=True))
        canvas.centre(area.grown(-1, 0), text, ink, bold=name == self.focus)
        canvas.write(area.x, area.y, "◂", ink if name == self.focus else "dim")
        canvas.write(area.right - 1, area.y, "▸", ink if name == self.focus else "dim")
        canvas.clickable(area._replace(width=2), Press(name, -1))

    def field(
        self, canvas: Canvas, area: Rect, name: Hashable, text: str, hint: str, edit: Callable[[str], None]
    ) -> None:
        ink = self._add(canvas, Control(name, area, lambda _step: None, text=text, edit=edit))
        if name == self.focus:
            draw_line(canvas, Rect(area.x + 1, area.y, area.width - 1), self._line(text), ink)
        else:
            canvas.write(area.x + 1, area.y, canvas.shorten(text or hint, area.width - 2), ink if text else "dim")

    def _line(self, text: str) -> Line:
        field, from_the_end = self._caret
        return Line.of(text, from_the_end if field == self.focus else 0)

    def _edit(self, control: Control, line: Line) -> None:
        self._caret = control.name, len(line.after)
        if control.edit and "".join(line) != control.text:
            control.edit("".join(line))

    def _add(self, canvas: Canvas, control: Control) -> str:
        """Lay a control's plate, and return the ink for it."""
        self._controls[control.name] = control
        canvas.clickable(control.area, Press(control.name))
        canvas.fill(control.area, "accent" if control.name == self.focus else "button")
        return "on-accent" if control.name == self.focus else "text"

    def press(self, key: str) -> None:
        control = self._controls.get(self.focus)
        if key in ("tab", "shift+tab") and self._controls:
            self.focus = cycle(list(self._controls), self.focus, 1 if key == "tab" else -1)
        elif control and control.edit and (line := self._line(control.text).edited(key)):
            self._edit(control, line)
        elif control and control.is_choice and key in ("+", "-", "space"):
            control.act(-1 if key == "-" else 1)
        elif key in ("wheel-up", "wheel-down"):
            self.obey(Command.UP if key == "wheel-up" else Command.DOWN)
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        if (control := self._controls.get(self.focus)) and control.edit:
            before, after = self._line(control.text)
            self._edit(control, Line(before + text, after))

    def click(self, target: object) -> None:
        if isinstance(target, Press):
            self.focus = target.name
            self._controls[target.name].act(target.step)
        else:
            super().click(target)

    def obey(self, command: Command) -> None:
        control = self._controls.get(self.focus)
        if command in DIRECTIONS:
            self._steer(control, *DIRECTIONS[command])
        elif command is Command.CONFIRM and control and control.edit:
            self._steer(control, 0, 1)
        elif command is Command.CONFIRM and control:
            control.act(1)
        else:
            super().obey(command)

    def _steer(self, control: Control | None, across: int, down: int) -> None:
        if control is None:
            self.focus = next(iter(self._controls), self.focus)
            return
        here = control.area

        def distance(other: Control) -> tuple[int, int]:
            return abs(other.area.y - here.y), abs(other.area.x - here.x)

        ahead = [
            other
            for other in self._controls.values()
            if (other.area.y - here.y) * down > 0 or (other.area.y == here.y and (other.area.x - here.x) * across > 0)
        ]
        alone = not any(other.area.y == here.y for other in self._controls.values() if other is not control)
        if ahead:
            self.focus = min(ahead, key=distance).name
        elif across and control.is_choice and alone:
            control.act(across)
